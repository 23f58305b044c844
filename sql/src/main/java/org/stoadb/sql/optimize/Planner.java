package org.stoadb.sql.optimize;

import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexNode;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.sql.optimize.algebra.Relation;
import org.stoadb.sql.optimize.decorrelate.Decorrelator;
import org.stoadb.sql.optimize.joinorder.JoinOrderer;
import org.stoadb.sql.optimize.physical.PhysicalPlanner;
import org.stoadb.sql.optimize.rewrite.ColumnPruner;
import org.stoadb.sql.optimize.rewrite.PredicatePushdown;
import org.stoadb.sql.optimize.rewrite.SingleUseInliner;
import org.stoadb.sql.translate.RelTranslator;
import org.stoadb.sql.translate.RexTranslator;

/** Turns a validated query into a physical plan. {@code docs/planning.md} describes the passes. */
public final class Planner {
    private Planner() {}

    /** The plan has the query's columns, and stays right whatever rows its tables come to hold. */
    public static Plan plan(RelNode rel) {
        Columns columns = new Columns();
        Relation query = new RelTranslator(columns).translate(rel);
        query = ColumnPruner.prune(query);
        query = query.with(SingleUseInliner.inline(query.node()));
        query = query.with(Decorrelator.decorrelate(query.node(), columns));
        query = query.with(PredicatePushdown.apply(query.node()));
        query = ColumnPruner.prune(query);
        query = query.with(JoinOrderer.order(query, columns));
        return PhysicalPlanner.plan(query);
    }

    /** Translates an expression without sub-queries, whose input references become columns of the same index. */
    public static Expression expression(RexNode expression) {
        return RexTranslator.translateAlone(expression);
    }
}
