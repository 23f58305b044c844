package org.stoadb.engine.aggregate.collecting;

import java.util.ArrayList;
import java.util.List;
import org.stoadb.engine.aggregate.function.Accumulator;
import org.stoadb.engine.aggregate.function.AggregateFunction;
import org.stoadb.engine.aggregate.function.AggregateFunction.Nulls;
import org.stoadb.engine.aggregate.function.Groups;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.batch.Selection;
import org.stoadb.engine.sort.SortKey;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** An aggregate with an ORDER BY of its own: the function gets each group's rows once they are all there and sorted. */
public final class OrderedAggregate extends GroupedRows {
    private final AggregateFunction function;

    private OrderedAggregate(AggregateFunction function, List<DataType> types, List<SortKey> order) {
        super(types, order);
        this.function = function;
    }

    /**
     * A function that takes the given one's arguments and then the sort keys.
     *
     * @param order with columns numbered among the keys
     */
    public static AggregateFunction of(AggregateFunction function, List<DataType> keyTypes, List<SortKey> order) {
        int arity = function.parameterTypes().size();
        List<DataType> types = new ArrayList<>(function.parameterTypes());
        types.addAll(keyTypes);
        List<SortKey> keys =
                order.stream().map(key -> key.onColumn(arity + key.column())).toList();
        return new AggregateFunction(
                "ordered " + function.name(),
                types,
                function.resultType(),
                function.argumentsThatMustHaveValues() > 0 ? Nulls.SKIP_IF_FIRST : Nulls.KEEP,
                false,
                () -> new OrderedAggregate(function, types, keys));
    }

    @Override
    protected void finish(RowBuffer rows, int[] starts, int count, Vector target) {
        Accumulator accumulator = function.accumulators().get();
        accumulator.resize(count);
        RowBuffer arguments = new RowBuffer(function.parameterTypes());
        boolean[] reached = new boolean[count];
        int[] selected = new int[Batch.MAX_ROWS];
        int[] groups = new int[Batch.MAX_ROWS];
        for (int from = 0, group = 0; from < rows.rowCount(); from += Batch.MAX_ROWS) {
            int size = selectWithValues(rows, from, selected);
            for (int i = 0; i < size; i++) {
                while (selected[i] >= starts[group + 1]) {
                    group++;
                }
                groups[i] = group;
                reached[group] = true;
            }
            arguments.clear();
            arguments.append(rows.asBatch(), selected, size);
            accumulator.add(arguments.columns(), new Groups(groups, size, count));
        }
        accumulator.finish(0, count, target);
        for (int group = 0; group < count; group++) {
            if (!reached[group] && function.nullIfEmpty()) {
                target.setNull(group);
            }
        }
    }

    private int selectWithValues(RowBuffer rows, int from, int[] selected) {
        int size = Math.min(selected.length, rows.rowCount() - from);
        for (int i = 0; i < size; i++) {
            selected[i] = from + i;
        }
        for (int argument = 0; argument < function.argumentsThatMustHaveValues(); argument++) {
            size = Selection.dropNulls(rows.column(argument), selected, size);
        }
        return size;
    }
}
