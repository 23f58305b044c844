package org.stoadb.engine.schema;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;

/** All that is declared about a table. Changes to its rows leave the table with the same instance. */
public record TableDefinition(
        TableName name,
        List<ColumnDefinition> columns,
        List<Constraint> constraints,
        List<IndexDefinition> indexes,
        @Nullable String comment) {

    public TableDefinition {
        columns = List.copyOf(columns);
        constraints = List.copyOf(constraints);
        indexes = List.copyOf(indexes);
    }

    /** A table of nullable columns and no constraints. */
    public static TableDefinition of(TableName name, List<DataType.Field> fields) {
        List<ColumnDefinition> columns = fields.stream()
                .map(field -> ColumnDefinition.of(field.name(), field.type()))
                .toList();
        return new TableDefinition(name, columns, List.of(), List.of(), null);
    }

    public List<DataType> types() {
        return columns.stream().map(ColumnDefinition::type).toList();
    }

    public List<String> columnNames() {
        return columns.stream().map(ColumnDefinition::name).toList();
    }

    /** The column's position, or -1. */
    public int findColumn(String column) {
        for (int i = 0; i < columns.size(); i++) {
            if (Names.same(columns.get(i).name(), column)) {
                return i;
            }
        }
        return -1;
    }

    /** The position of a column that must exist. */
    public int position(String column) {
        int position = findColumn(column);
        if (position < 0) {
            throw SqlState.UNKNOWN_COLUMN.error("table " + name.quoted() + " has no column " + Names.quote(column));
        }
        return position;
    }

    public List<Integer> positions(List<String> columnNames) {
        return columnNames.stream().map(this::position).toList();
    }

    /** The positions in ascending order, which is how a set of columns is compared with another. */
    public List<Integer> sortedPositions(List<String> columnNames) {
        return positions(columnNames).stream().sorted().toList();
    }

    public <C extends Constraint> List<C> constraints(Class<C> kind) {
        return constraints.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public Constraint.@Nullable Key primaryKey() {
        return constraints(Constraint.Key.class).stream()
                .filter(Constraint.Key::primary)
                .findFirst()
                .orElse(null);
    }

    /** Every enforced key: those of PRIMARY KEY, UNIQUE and unique indexes. */
    public List<Constraint.Key> keys() {
        List<Constraint.Key> keys = new ArrayList<>(constraints(Constraint.Key.class));
        for (IndexDefinition index : indexes) {
            if (index.unique()) {
                keys.add(new Constraint.Key(index.name(), index.columns(), false));
            }
        }
        return keys;
    }

    /** Whether some key has just these columns, in any order. */
    public boolean hasKey(List<String> columnNames) {
        List<Integer> wanted = sortedPositions(columnNames);
        return keys().stream().anyMatch(key -> sortedPositions(key.columns()).equals(wanted));
    }

    public TableDefinition withName(TableName newName) {
        return new TableDefinition(newName, columns, constraints, indexes, comment);
    }

    public TableDefinition withColumns(List<ColumnDefinition> newColumns) {
        return new TableDefinition(name, newColumns, constraints, indexes, comment);
    }

    public TableDefinition withColumn(int position, ColumnDefinition column) {
        List<ColumnDefinition> changed = new ArrayList<>(columns);
        changed.set(position, column);
        return withColumns(changed);
    }

    public TableDefinition withConstraints(List<Constraint> newConstraints) {
        return new TableDefinition(name, columns, newConstraints, indexes, comment);
    }

    public TableDefinition withIndexes(List<IndexDefinition> newIndexes) {
        return new TableDefinition(name, columns, constraints, newIndexes, comment);
    }

    public TableDefinition withComment(@Nullable String newComment) {
        return new TableDefinition(name, columns, constraints, indexes, newComment);
    }
}
