package org.stoadb.sql.optimize.estimate;

import java.util.List;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Expression;
import org.stoadb.sql.optimize.algebra.AggregateNode;
import org.stoadb.type.Form;

/** What the engine's operators cost, in nanoseconds for each row. */
public final class Costs {
    /** Testing a scanned key against a join's keys. */
    public static final double SCAN = 0.7;

    public static final double OUTPUT = 2;
    public static final double NESTED_LOOP_PAIR = 2;
    static final double SORT = 40;

    /** A table of up to this many rows stays in the processor's cache. */
    private static final double CACHED_ROWS = 100_000;

    private Costs() {}

    /** Putting a row in a join's table, its columns aside. */
    public static double build(boolean keysOnly) {
        return keysOnly ? 4 : 10;
    }

    public static double probe(double buildRows) {
        return buildRows < CACHED_ROWS ? 3 : 6;
    }

    public static double copy(List<? extends Expression> values) {
        double cost = 0;
        for (Expression value : values) {
            cost += value.type().form() == Form.BYTES ? 20 : 2;
        }
        return cost;
    }

    static double group(AggregateNode aggregate) {
        return 2 + 2 * copy(aggregate.keys()) + 2 * aggregate.calls().size();
    }

    static double evaluate(List<Expression> expressions) {
        double cost = 0;
        for (Expression expression : expressions) {
            boolean readsText = expression instanceof Call
                    && expression.anyPart(part -> part.type().form() == Form.BYTES);
            cost += readsText ? 15 : expression.operands().isEmpty() ? 0 : 1 + evaluate(expression.operands());
        }
        return cost;
    }
}
