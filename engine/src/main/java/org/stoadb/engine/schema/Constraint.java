package org.stoadb.engine.schema;

import java.util.List;

/** A rule that a table's rows obey. */
public sealed interface Constraint {
    String name();

    /** The columns that the rule reads. */
    List<String> columns();

    /** PRIMARY KEY or UNIQUE. Keys that hold a NULL never conflict. */
    record Key(String name, List<String> columns, boolean primary) implements Constraint {}

    /** A condition, as SQL text, that no row makes false. Whoever compiles SQL enforces it. */
    record Check(String name, List<String> columns, String sql) implements Constraint {}

    /** Columns whose values, unless one is NULL, are a key of a row of the parent table. */
    record ForeignKey(
            String name, List<String> columns, TableName parent, List<String> parentColumns, OnDelete onDelete)
            implements Constraint {}

    /** What becomes of the rows that refer to a deleted one. Files hold the position, so new ones go last. */
    enum OnDelete {
        NO_ACTION,
        CASCADE,
        SET_NULL;

        public String sql() {
            return name().replace('_', ' ');
        }
    }
}
