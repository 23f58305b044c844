package org.stoadb.engine.sort;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.error.SqlState;

/** LIMIT and OFFSET: integer expressions that read no column. One that is missing or NULL has no effect. */
public record Slice(@Nullable Expression limit, @Nullable Expression offset) {
    /** The number of rows to skip. */
    long start(QueryContext context) {
        return evaluate("OFFSET", offset, 0, context);
    }

    /** The number of rows to read, those skipped included. */
    long end(QueryContext context) {
        long start = start(context);
        return start + Math.min(evaluate("LIMIT", limit, Long.MAX_VALUE, context), Long.MAX_VALUE - start);
    }

    private static long evaluate(String clause, @Nullable Expression expression, long absent, QueryContext context) {
        Object value = expression == null ? null : Evaluator.constant(expression, context);
        long count = value == null ? absent : (Long) value;
        if (count < 0) {
            throw SqlState.INVALID_ARGUMENT.error(clause + " is " + count + ", but must not be negative");
        }
        return count;
    }

    @Override
    public String toString() {
        return (limit == null ? "ALL" : limit.toString()) + (offset == null ? "" : " OFFSET " + offset);
    }
}
