package org.stoadb.engine.function.nested;

import java.util.List;
import org.stoadb.engine.aggregate.function.Accumulator;
import org.stoadb.engine.aggregate.function.AggregateFunction;
import org.stoadb.engine.aggregate.function.AggregateFunctions;
import org.stoadb.engine.aggregate.function.Groups;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.routine.BatchRoutine;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.nested.Elements;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** Aggregate functions over the elements of each list, which is a group of its own. */
public final class ListAggregates {
    /** Each with its value for {@code [3, NULL, 1]}. */
    private static final String[][] SHORTHANDS = {
        {"sum", "4"},
        {"avg", "2.0"},
        {"min", "1"},
        {"max", "3"},
        {"count", "2"},
        {"first", "3"},
        {"last", "1"},
        {"median", "2.0"},
        {"product", "3.0"}
    };

    private ListAggregates() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Lists", ListAggregates.class);
        section.define(
                        "list_aggregate(list, name)",
                        "The aggregate function of that name, over the elements.",
                        "list_aggr",
                        "array_aggregate",
                        "array_aggr")
                .binder("LIST, VARCHAR -> ANY", "bindNamed")
                .example("list_aggregate([1, 2, NULL], 'sum')", "3");
        for (String[] shorthand : SHORTHANDS) {
            String name = "list_".concat(shorthand[0]);
            section.define(name.concat("(list)"), "As list_aggregate with that name.")
                    .binder("LIST -> ANY", "bind", shorthand[0])
                    .example(name.concat("([3, NULL, 1])"), shorthand[1]);
        }
    }

    public static Expression bindNamed(Invocation call) {
        return bind(call, String.valueOf(call.constant(1)));
    }

    public static Expression bind(Invocation call, String name) {
        AggregateFunction function =
                AggregateFunctions.resolve(name, List.of(call.type(0).fieldType(0)));
        DataType listType = DataType.list(function.parameterTypes().get(0));
        return call.with(Expressions.cast(call.argument(0), listType))
                .call(new OverElements(function), function.resultType());
    }

    private record OverElements(AggregateFunction function) implements BatchRoutine {
        @Override
        public Kernel open(QueryContext context) {
            return new Aggregator(function, context.settings().batchRows());
        }
    }

    private static final class Aggregator implements BatchRoutine.Kernel {
        private final AggregateFunction function;
        private final Elements elements;
        private final Vector counted;
        private final int[] places;
        private final int[] groups;

        Aggregator(AggregateFunction function, int batchRows) {
            DataType elementType = function.parameterTypes().get(0);
            this.function = function;
            this.elements = new Elements(batchRows, elementType);
            this.counted = Vector.of(elementType.form());
            this.places = new int[batchRows];
            this.groups = new int[batchRows];
        }

        @Override
        public void apply(Vector[] arguments, int rowCount, Vector result) {
            Accumulator accumulator = function.accumulators().get();
            accumulator.resize(rowCount);
            boolean[] reached = new boolean[rowCount];
            elements.start(rowCount, arguments);
            for (int count; (count = elements.next()) > 0; ) {
                int kept = keepCounted(count, reached);
                if (kept > 0) {
                    accumulator.add(new Vector[] {counted}, new Groups(groups, kept, rowCount));
                }
            }
            accumulator.finish(0, rowCount, result);
            for (int row = 0; row < rowCount; row++) {
                if (arguments[0].isNull(row) || (function.nullIfEmpty() && !reached[row])) {
                    result.setNull(row);
                }
            }
        }

        private int keepCounted(int count, boolean[] reached) {
            Vector values = elements.values()[0];
            int kept = 0;
            for (int i = 0; i < count; i++) {
                if (!values.isNull(i) || function.nulls() == AggregateFunction.Nulls.KEEP) {
                    reached[elements.rows()[i]] = true;
                    groups[kept] = elements.rows()[i];
                    places[kept++] = i;
                }
            }
            counted.gather(values, places, kept);
            return kept;
        }
    }
}
