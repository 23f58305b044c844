package org.stoadb.sql.optimize.algebra;

import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.aggregate.collecting.OrderedAggregate;
import org.stoadb.engine.aggregate.function.AggregateFunction;
import org.stoadb.engine.aggregate.function.AggregateFunctions;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.sort.SortKey;

/** A call of an aggregate function, and the column that holds its result. */
public record Aggregation(
        Column result,
        AggregateFunction function,
        List<Expression> arguments,
        boolean distinct,
        @Nullable Expression filter) {
    /** A plain call, with the casts that its arguments need. */
    public static Aggregation of(String name, List<? extends Expression> arguments, Columns columns) {
        AggregateFunction function = AggregateFunctions.resolve(name, map(arguments, Expression::type));
        List<Expression> cast = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            cast.add(
                    Expressions.cast(arguments.get(i), function.parameterTypes().get(i)));
        }
        return new Aggregation(columns.create(function.resultType()), function, cast, false, null);
    }

    public Aggregation into(Column column) {
        return new Aggregation(column, function, arguments, distinct, filter);
    }

    public Aggregation qualified(boolean isDistinct, @Nullable Expression newFilter) {
        return new Aggregation(result, function, arguments, isDistinct, newFilter);
    }

    /** The call with an ORDER BY, whose keys become further arguments. */
    public Aggregation orderedBy(List<Ordering> order) {
        if (order.isEmpty()) {
            return this;
        }
        List<SortKey> keys = new ArrayList<>();
        for (Ordering key : order) {
            keys.add(new SortKey(keys.size(), key.descending(), key.nullsFirst()));
        }
        List<Expression> values = map(order, Ordering::value);
        AggregateFunction ordered = OrderedAggregate.of(function, map(values, Expression::type), keys);
        return new Aggregation(result, ordered, concat(arguments, values), distinct, filter);
    }

    public Aggregation rebuild(UnaryOperator<Expression> rewrite) {
        return new Aggregation(
                result, function, map(arguments, rewrite), distinct, filter == null ? null : rewrite.apply(filter));
    }
}
