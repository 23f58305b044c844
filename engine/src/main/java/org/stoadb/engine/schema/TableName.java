package org.stoadb.engine.schema;

import org.jspecify.annotations.Nullable;

/** The full name of a table or view. Two names that differ only in case are equal. */
public record TableName(String schema, String name) {
    public static final String MAIN_SCHEMA = "main";

    /** The schema of a session's temporary tables and views. */
    public static final String TEMPORARY_SCHEMA = "temp";

    public static TableName inMain(String name) {
        return new TableName(MAIN_SCHEMA, name);
    }

    public static TableName temporary(String name) {
        return new TableName(TEMPORARY_SCHEMA, name);
    }

    public boolean isTemporary() {
        return Names.same(schema, TEMPORARY_SCHEMA);
    }

    /** The name as messages show it. */
    public String quoted() {
        return isImplied() ? Names.quote(name) : Names.quote(schema) + "." + Names.quote(name);
    }

    private boolean isImplied() {
        return Names.same(schema, MAIN_SCHEMA) || isTemporary();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TableName that && Names.same(name, that.name) && Names.same(schema, that.schema);
    }

    @Override
    public int hashCode() {
        return 31 * Names.key(schema).hashCode() + Names.key(name).hashCode();
    }

    @Override
    public String toString() {
        return isImplied() ? name : schema + "." + name;
    }
}
