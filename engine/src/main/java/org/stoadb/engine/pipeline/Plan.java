package org.stoadb.engine.pipeline;

import java.util.List;
import org.stoadb.type.DataType;

/**
 * A node of a physical plan. It is immutable and holds nothing that depends on the data, so it can be cached and run
 * again, on any snapshot and by several threads at once. Columns are known by position.
 */
public interface Plan {
    List<DataType> types();

    List<Plan> inputs();

    /** This node's line in EXPLAIN. */
    String describe();

    /**
     * Does the work that must come before the first row, such as building a hash table, and returns the rows. Inputs
     * are started through {@link QueryContext#start}.
     */
    Pipeline start(QueryContext context, Hints hints);
}
