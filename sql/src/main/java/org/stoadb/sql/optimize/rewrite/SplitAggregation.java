package org.stoadb.sql.optimize.rewrite;

import static org.stoadb.sql.optimize.algebra.Lists.all;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.sql.optimize.algebra.Aggregation;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.type.DataType;

/**
 * Aggregate calls computed in two steps: partial results for fine groups, and their combination for coarser ones.
 *
 * @param partials the calls of the first step
 */
public record SplitAggregation(List<Aggregation> calls, List<List<Aggregation>> partials) {
    private static final Set<String> SPLITTABLE = Set.of("count", "sum", "avg", "min", "max");

    /** The second step: its calls, and the value of each original call in terms of their results. */
    public record Combination(List<Aggregation> calls, List<Expression> values) {}

    /** Splits the calls, or returns null if one of them cannot be split. */
    public static @Nullable SplitAggregation of(List<Aggregation> calls, Columns columns) {
        if (!all(
                calls,
                call -> !call.distinct()
                        && SPLITTABLE.contains(call.function().name())
                        && call.arguments().size() <= 1
                        && isDeterministic(call))) {
            return null;
        }
        return new SplitAggregation(
                calls,
                map(
                        calls,
                        call -> map(
                                call.function().name().equals("avg")
                                        ? List.of("sum", "count")
                                        : List.of(call.function().name()),
                                name -> Aggregation.of(name, call.arguments(), columns)
                                        .qualified(false, call.filter()))));
    }

    private static boolean isDeterministic(Aggregation call) {
        return all(call.arguments(), Expression::isDeterministic);
    }

    public List<Aggregation> firstStep() {
        List<Aggregation> flat = new ArrayList<>();
        partials.forEach(flat::addAll);
        return flat;
    }

    /** The second step, given the value in its input of each result of {@link #firstStep}. */
    public Combination combine(List<? extends Expression> partialResults, Columns columns) {
        List<Aggregation> combining = new ArrayList<>();
        for (Aggregation partial : firstStep()) {
            String name = partial.function().name();
            combining.add(Aggregation.of(
                    name.equals("count") ? "sum" : name, List.of(partialResults.get(combining.size())), columns));
        }
        return new Combination(combining, finish(map(combining, Aggregation::result)));
    }

    /** The value of each original call, given results that cover whole groups. */
    public List<Expression> finish(List<Column> results) {
        Iterator<Column> next = results.iterator();
        return map(calls, call -> {
            Expression value = Expressions.cast(next.next(), call.result().type());
            return switch (call.function().name()) {
                case "count" -> Expressions.coalesce(List.of(value, Literal.of(0)));
                // The sum is NULL where the count is 0.
                case "avg" -> Expressions.call("/", value, Expressions.cast(next.next(), DataType.DOUBLE));
                default -> value;
            };
        });
    }
}
