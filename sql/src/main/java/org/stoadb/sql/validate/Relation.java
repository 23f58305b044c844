package org.stoadb.sql.validate;

import java.util.List;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.table.Table;
import org.stoadb.type.DataType;

/** What a name or a function in FROM stands for. */
public sealed interface Relation {
    record Stored(Table table) implements Relation {}

    /**
     * A named query.
     *
     * @param columnNames new names for the query's first columns
     * @param catalog where the query's own names are found
     */
    record View(String sql, List<String> columnNames, Catalog catalog) implements Relation {}

    /** Rows that a ready plan gives. */
    record Computed(List<DataType.Field> columns, Plan plan, double rowEstimate) implements Relation {}
}
