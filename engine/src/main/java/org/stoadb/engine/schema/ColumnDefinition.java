package org.stoadb.engine.schema;

import org.jspecify.annotations.Nullable;
import org.stoadb.type.DataType;

/**
 * A table's column.
 *
 * @param defaultSql the text of the DEFAULT expression
 */
public record ColumnDefinition(
        String name,
        DataType type,
        boolean nullable,
        @Nullable String defaultSql,
        @Nullable Identity identity,
        @Nullable String comment) {

    /**
     * How an identity column is numbered.
     *
     * @param always whether statements may not give values of their own
     */
    public record Identity(boolean always, long start, long increment) {}

    /** A nullable column with no default. */
    public static ColumnDefinition of(String name, DataType type) {
        return new ColumnDefinition(name, type, true, null, null, null);
    }

    public ColumnDefinition withName(String newName) {
        return new ColumnDefinition(newName, type, nullable, defaultSql, identity, comment);
    }

    public ColumnDefinition withType(DataType newType) {
        return new ColumnDefinition(name, newType, nullable, defaultSql, identity, comment);
    }

    public ColumnDefinition withNullable(boolean newNullable) {
        return new ColumnDefinition(name, type, newNullable, defaultSql, identity, comment);
    }

    public ColumnDefinition withDefault(@Nullable String sql) {
        return new ColumnDefinition(name, type, nullable, sql, identity, comment);
    }

    public ColumnDefinition withIdentity(@Nullable Identity newIdentity) {
        return new ColumnDefinition(name, type, nullable, defaultSql, newIdentity, comment);
    }

    public ColumnDefinition withComment(@Nullable String newComment) {
        return new ColumnDefinition(name, type, nullable, defaultSql, identity, newComment);
    }
}
