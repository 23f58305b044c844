package org.stoadb.sql.logical;

import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.rel.AbstractRelNode;
import org.apache.calcite.rel.RelWriter;
import org.apache.calcite.rel.type.RelDataType;
import org.stoadb.engine.pipeline.Plan;

/** Rows that need no planning, such as those of a file or of VALUES. */
public final class PlanScan extends AbstractRelNode {
    private final Plan plan;
    private final double rowEstimate;

    public PlanScan(RelOptCluster cluster, Plan plan, double rowEstimate, RelDataType rowType) {
        super(cluster, cluster.traitSet());
        this.plan = plan;
        this.rowEstimate = rowEstimate;
        this.rowType = rowType;
    }

    public Plan plan() {
        return plan;
    }

    public double rowEstimate() {
        return rowEstimate;
    }

    @Override
    public RelWriter explainTerms(RelWriter writer) {
        return writer.item("plan", plan.describe()).item("node", getId());
    }
}
