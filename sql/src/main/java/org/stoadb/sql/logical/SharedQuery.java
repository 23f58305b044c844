package org.stoadb.sql.logical;

import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.SingleRel;
import org.jspecify.annotations.Nullable;

/** One use of a WITH item. All its uses have the same input and key, so that it can be computed once. */
public final class SharedQuery extends SingleRel {
    private final Object key;

    private final @Nullable Boolean materialized;

    public SharedQuery(RelNode input, Object key, @Nullable Boolean materialized) {
        super(input.getCluster(), input.getTraitSet(), input);
        this.key = key;
        this.materialized = materialized;
    }

    public Object key() {
        return key;
    }

    /** What the query asked for with [NOT] MATERIALIZED, or null to leave it to the planner. */
    public @Nullable Boolean materialized() {
        return materialized;
    }
}
