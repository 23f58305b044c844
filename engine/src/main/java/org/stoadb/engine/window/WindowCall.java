package org.stoadb.engine.window;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.aggregate.function.AggregateFunction;
import org.stoadb.engine.aggregate.function.AggregateFunctions;
import org.stoadb.engine.aggregate.function.OrderSensitive;
import org.stoadb.engine.expression.Expression;
import org.stoadb.type.DataType;

/**
 * One of the {@link WindowFunctions}, or an aggregate, over a frame. The expressions read the window's input, and are
 * cast as the function needs.
 *
 * @param type the function's own result type for these arguments
 */
public record WindowCall(
        String function,
        List<Expression> arguments,
        DataType type,
        boolean distinct,
        @Nullable Expression filter,
        boolean ignoreNulls,
        Frame frame) {
    /** Whether, in a window without ORDER BY, it is an aggregate of the whole partition whatever the order of its rows. */
    public boolean isPartitionTotal() {
        return WindowFunctions.find(function) == null
                && frame.isWholePartition(false)
                && !(aggregate().accumulators().get() instanceof OrderSensitive);
    }

    /** The function, if it is none of the {@link WindowFunctions}. */
    public AggregateFunction aggregate() {
        return AggregateFunctions.resolve(
                function, arguments.stream().map(Expression::type).toList());
    }

    public WindowCall over(Frame other) {
        return new WindowCall(function, arguments, type, distinct, filter, ignoreNulls, other);
    }

    @Override
    public String toString() {
        return function
                + (distinct ? "(DISTINCT " : "(")
                + arguments.stream().map(Expression::toString).collect(joining(", "))
                + (ignoreNulls ? " IGNORE NULLS)" : ")")
                + (filter == null ? "" : " FILTER " + filter)
                + (frame.equals(Frame.DEFAULT) ? "" : " " + frame);
    }
}
