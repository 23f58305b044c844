package org.stoadb.sql.optimize.algebra;

import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.List;
import java.util.function.UnaryOperator;
import org.stoadb.engine.expression.Expression;

/** One key of an ORDER BY. */
public record Ordering(Expression value, boolean descending, boolean nullsFirst) {
    static List<Ordering> rebuild(List<Ordering> order, UnaryOperator<Expression> rewrite) {
        return map(order, key -> new Ordering(rewrite.apply(key.value), key.descending, key.nullsFirst));
    }
}
