package org.stoadb.sql.logical;

import org.apache.calcite.rel.BiRel;
import org.apache.calcite.rel.RelNode;

/** The left input's rows, and then the right input's over the rows of the round before, until there are none. */
public final class RecursiveUnion extends BiRel {
    private final boolean all;
    private final Object key;

    public RecursiveUnion(RelNode seed, RelNode step, boolean all, Object key) {
        super(seed.getCluster(), seed.getTraitSet(), seed, step);
        this.all = all;
        this.key = key;
        this.rowType = seed.getRowType();
    }

    /** Whether rows that were seen before are kept. */
    public boolean all() {
        return all;
    }

    /** The key of the {@link WorkingTableScan}s in the right input. */
    public Object key() {
        return key;
    }
}
