package org.stoadb.engine.schema;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A named query.
 *
 * @param columnNames the names declared for the query's first columns, if any
 * @param dependencies the tables and views that the query reads
 */
public record ViewDefinition(
        TableName name,
        String sql,
        List<String> columnNames,
        List<TableName> dependencies,
        @Nullable String comment) implements Relation {

    public ViewDefinition withName(TableName newName) {
        return new ViewDefinition(newName, sql, columnNames, dependencies, comment);
    }

    public ViewDefinition withComment(@Nullable String newComment) {
        return new ViewDefinition(name, sql, columnNames, dependencies, newComment);
    }
}
