package org.stoadb.sql.optimize;

import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexNode;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.pipeline.Plan;

/** Turns a validated query into a physical plan. */
@SuppressWarnings("DoNotCallSuggester")
public final class Planner {
    private Planner() {}

    /** The plan has the query's columns, and stays right whatever rows its tables come to hold. */
    public static Plan plan(RelNode query) {
        throw new UnsupportedOperationException();
    }

    /** Translates an expression without sub-queries, whose input references become columns of the same index. */
    public static Expression expression(RexNode expression) {
        throw new UnsupportedOperationException();
    }
}
