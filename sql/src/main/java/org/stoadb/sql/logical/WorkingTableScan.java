package org.stoadb.sql.logical;

import org.apache.calcite.rel.AbstractRelNode;
import org.apache.calcite.rel.RelNode;

/** The rows that the last round of a {@link RecursiveUnion} added. */
public final class WorkingTableScan extends AbstractRelNode {
    private final Object key;

    public WorkingTableScan(RelNode seed, Object key) {
        super(seed.getCluster(), seed.getTraitSet());
        this.key = key;
        this.rowType = seed.getRowType();
    }

    public Object key() {
        return key;
    }
}
