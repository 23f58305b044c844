package org.stoadb.engine.aggregate.function;

import java.util.List;
import java.util.function.Supplier;
import org.stoadb.type.DataType;

/**
 * An aggregate function bound to its argument types.
 *
 * @param parameterTypes the types to which the planner must cast the arguments
 * @param nullIfEmpty whether a group that was given no row has the result NULL, whatever the accumulator says
 */
public record AggregateFunction(
        String name,
        List<DataType> parameterTypes,
        DataType resultType,
        Nulls nulls,
        boolean nullIfEmpty,
        Supplier<Accumulator> accumulators) {
    /** Which rows with a NULL argument are left out. */
    public enum Nulls {
        SKIP_IF_ANY,
        SKIP_IF_FIRST,
        KEEP
    }

    /** A function that, like most, skips NULLs and gives NULL for no rows. */
    public static AggregateFunction strict(
            String name, List<DataType> parameterTypes, DataType resultType, Supplier<Accumulator> accumulators) {
        return new AggregateFunction(name, parameterTypes, resultType, Nulls.SKIP_IF_ANY, true, accumulators);
    }

    /** Whether there are that many arguments, and each is a number or a bare NULL. */
    public static boolean areNumbers(List<DataType> types, int count) {
        return types.size() == count
                && types.stream().allMatch(type -> type.kind().isNumeric() || type.equals(DataType.NULL));
    }

    /** How many of the first arguments make a row be left out when they are NULL. */
    public int argumentsThatMustHaveValues() {
        return switch (nulls) {
            case SKIP_IF_ANY -> parameterTypes.size();
            case SKIP_IF_FIRST -> 1;
            case KEEP -> 0;
        };
    }
}
