package org.stoadb.engine.aggregate;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.stoadb.engine.aggregate.function.AggregateFunction;

/**
 * An aggregate function applied to input columns, which have its parameter types.
 *
 * @param filter the BOOLEAN column that must be TRUE for a row to count, or {@link #NO_FILTER}
 */
public record AggregateCall(AggregateFunction function, List<Integer> arguments, boolean distinct, int filter) {
    public static final int NO_FILTER = -1;

    public static AggregateCall of(AggregateFunction function, Integer... arguments) {
        return new AggregateCall(function, List.of(arguments), false, NO_FILTER);
    }

    @Override
    public String toString() {
        return function.name()
                + (distinct ? "(DISTINCT " : "(")
                + arguments.stream().map(column -> "#" + column).collect(joining(", "))
                + (filter == NO_FILTER ? ")" : ") FILTER #" + filter);
    }
}
