package org.stoadb.engine.change;

import java.util.List;
import java.util.function.UnaryOperator;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.IndexDefinition;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;

/** A new name for a table or one of its columns, to apply to its definition and to those that refer to it. */
record Renaming(TableName table, TableName newTable, UnaryOperator<String> column, UnaryOperator<String> checkSql) {
    static Renaming ofTable(TableName table, TableName newTable) {
        return new Renaming(table, newTable, UnaryOperator.identity(), UnaryOperator.identity());
    }

    static Renaming ofColumn(TableName table, String name, String newName, UnaryOperator<String> checkSql) {
        return new Renaming(table, table, column -> Names.same(column, name) ? newName : column, checkSql);
    }

    TableDefinition apply(TableDefinition definition) {
        TableDefinition referring = definition.withConstraints(
                definition.constraints().stream().map(this::renameParent).toList());
        if (!definition.name().equals(table)) {
            return referring;
        }
        return new TableDefinition(
                newTable,
                definition.columns().stream()
                        .map(each -> each.withName(column.apply(each.name())))
                        .toList(),
                referring.constraints().stream().map(this::renameOwnColumns).toList(),
                definition.indexes().stream()
                        .map(index -> new IndexDefinition(index.name(), rename(index.columns()), index.unique()))
                        .toList(),
                definition.comment());
    }

    private Constraint renameParent(Constraint constraint) {
        return constraint instanceof Constraint.ForeignKey key && key.parent().equals(table)
                ? new Constraint.ForeignKey(
                        key.name(), key.columns(), newTable, rename(key.parentColumns()), key.onDelete())
                : constraint;
    }

    private Constraint renameOwnColumns(Constraint constraint) {
        List<String> columns = rename(constraint.columns());
        if (columns.equals(constraint.columns())) {
            return constraint;
        } else if (constraint instanceof Constraint.Check check) {
            return new Constraint.Check(check.name(), columns, checkSql.apply(check.sql()));
        } else if (constraint instanceof Constraint.ForeignKey key) {
            return new Constraint.ForeignKey(key.name(), columns, key.parent(), key.parentColumns(), key.onDelete());
        }
        return new Constraint.Key(constraint.name(), columns, ((Constraint.Key) constraint).primary());
    }

    private List<String> rename(List<String> columns) {
        return columns.stream().map(column).toList();
    }
}
