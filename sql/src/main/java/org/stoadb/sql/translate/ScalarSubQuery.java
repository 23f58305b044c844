package org.stoadb.sql.translate;

import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Stability;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;

/** The check that a sub-query used as a value has at most one row. */
public final class ScalarSubQuery {
    /** Volatile, so that it is never moved to where it would see the rows of outer keys that nobody asked for. */
    private static final RowRoutine CHECK =
            RowRoutine.of(ScalarSubQuery.class, "check").failing().withStability(Stability.VOLATILE);

    private ScalarSubQuery() {}

    /** A condition that raises the error or is FALSE. */
    static Expression isAmbiguous(Expression rowCount) {
        return CHECK.call("fail_if_several", DataType.BOOLEAN, rowCount);
    }

    public static boolean check(long rowCount) {
        if (rowCount > 1) {
            throw SqlState.CARDINALITY_VIOLATION.error("a sub-query used as a value gave " + rowCount
                    + " rows; aggregate them, or add ORDER BY and LIMIT 1");
        }
        return false;
    }
}
