package org.stoadb.sql.statement.define;

import java.util.ArrayList;
import java.util.List;
import org.stoadb.engine.schema.ColumnDefinition;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;
import org.stoadb.error.SqlState;
import org.stoadb.sql.statement.ObjectName;
import org.stoadb.sql.statement.Scope;
import org.stoadb.sql.statement.StoredSql;

/** The columns and constraints that CREATE TABLE or ALTER TABLE ADD lists, gathered as they are parsed. */
public final class TableElements {
    /** A constraint that can be made once the table's columns and the catalog are known. */
    private interface Rule {
        Constraint resolve(TableDefinition table, Scope scope);
    }

    private final List<ColumnDefinition> columns = new ArrayList<>();
    private final List<Rule> rules = new ArrayList<>();

    public void addColumn(ColumnDefinition column) {
        if (column.identity() != null && column.defaultSql() != null) {
            throw SqlState.INVALID_STATEMENT.error(
                    "identity column " + Names.quote(column.name()) + " cannot have a DEFAULT");
        }
        columns.add(column);
    }

    /** Constraints with an empty name are given one. */
    public void addKey(String name, List<String> keyColumns, boolean primary) {
        rules.add((table, scope) -> new Constraint.Key(name, keyColumns, primary));
    }

    public void addCheck(String name, String sql) {
        rules.add((table, scope) -> new Constraint.Check(
                name,
                StoredSql.condition(sql, table).columns().stream()
                        .mapToObj(table.columnNames()::get)
                        .toList(),
                sql));
    }

    /** A parent without a schema is first sought beside the table. */
    public void addForeignKey(
            String name,
            List<String> keyColumns,
            ObjectName parent,
            List<String> parentColumns,
            Constraint.OnDelete onDelete) {
        rules.add((table, scope) -> {
            TableName beside = new Scope(scope.catalog(), table.name().schema()).place(parent);
            boolean isBeside = beside.equals(table.name()) || scope.catalog().find(beside) != null;
            return new Constraint.ForeignKey(
                    name, keyColumns, isBeside ? beside : scope.table(parent).name(), parentColumns, onDelete);
        });
    }

    List<ColumnDefinition> columns() {
        return columns;
    }

    /** Adds the constraints to a table that already has the columns. */
    TableDefinition constrain(TableDefinition table, Scope scope) {
        List<Constraint> constraints = new ArrayList<>(table.constraints());
        rules.forEach(rule -> constraints.add(rule.resolve(table, scope)));
        return table.withConstraints(constraints);
    }
}
