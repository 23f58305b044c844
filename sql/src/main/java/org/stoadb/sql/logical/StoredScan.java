package org.stoadb.sql.logical;

import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.rel.AbstractRelNode;
import org.apache.calcite.rel.RelWriter;
import org.apache.calcite.rel.type.RelDataType;
import org.stoadb.engine.table.Table;

/** The rows of a stored table: its columns, and then the row id. */
public final class StoredScan extends AbstractRelNode {
    private final Table table;

    public StoredScan(RelOptCluster cluster, Table table, RelDataType rowType) {
        super(cluster, cluster.traitSet());
        this.table = table;
        this.rowType = rowType;
    }

    public Table table() {
        return table;
    }

    @Override
    public RelWriter explainTerms(RelWriter writer) {
        return writer.item("table", table.name());
    }
}
