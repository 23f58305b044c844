package org.stoadb.engine.catalog;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.stoadb.engine.schema.ColumnDefinition;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.IndexDefinition;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.table.Table;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;

/** Checks a table's definition, and fills in what a statement may leave out. */
public final class DefinitionRules {
    private final TableDefinition table;
    private final Catalog catalog;
    private final Set<String> constraintNames = new HashSet<>();

    private DefinitionRules(TableDefinition table, Catalog catalog) {
        this.table = table;
        this.catalog = catalog;
    }

    /**
     * Names the constraints whose name is empty, takes a foreign key without parent columns to mean the primary key, and
     * makes the columns of the primary key and identity columns NOT NULL.
     */
    public static TableDefinition complete(TableDefinition table, Catalog catalog) {
        DefinitionRules rules = new DefinitionRules(table, catalog);
        List<ColumnDefinition> columns = rules.completeColumns();
        rules.checkIndexes();
        return table.withColumns(columns).withConstraints(rules.completeConstraints());
    }

    private List<ColumnDefinition> completeColumns() {
        if (table.columns().isEmpty()) {
            throw SqlState.INVALID_STATEMENT.error("table " + table.name().quoted() + " needs at least one column");
        }
        checkDistinct(table.columnNames(), "table " + table.name().quoted());
        Constraint.Key primaryKey = table.primaryKey();
        List<ColumnDefinition> columns = new ArrayList<>();
        for (ColumnDefinition column : table.columns()) {
            checkIdentity(column);
            boolean inPrimaryKey = primaryKey != null && Names.contains(primaryKey.columns(), column.name());
            columns.add(inPrimaryKey || column.identity() != null ? column.withNullable(false) : column);
        }
        return columns;
    }

    private static void checkIdentity(ColumnDefinition column) {
        ColumnDefinition.Identity identity = column.identity();
        if (identity != null && (!column.type().kind().isInteger() || identity.increment() == 0)) {
            throw SqlState.INVALID_STATEMENT.error("identity column " + Names.quote(column.name())
                    + " needs an integer type and an increment other than 0");
        }
    }

    private void checkIndexes() {
        Set<String> names = new HashSet<>();
        for (IndexDefinition index : table.indexes()) {
            Table owner = catalog.findTableOfIndex(new TableName(table.name().schema(), index.name()));
            if (!names.add(Names.key(index.name()))
                    || (owner != null && !owner.name().equals(table.name()))) {
                throw SqlState.DUPLICATE_OBJECT.error("index " + Names.quote(index.name()) + " already exists");
            }
            if (index.unique()) {
                checkDistinct(declaredNames(table, index.columns()), "index " + Names.quote(index.name()));
            }
        }
    }

    private List<Constraint> completeConstraints() {
        if (table.constraints(Constraint.Key.class).stream()
                        .filter(Constraint.Key::primary)
                        .count()
                > 1) {
            throw SqlState.INVALID_STATEMENT.error(
                    "table " + table.name().quoted() + " can have only one primary key; make the others UNIQUE");
        }
        for (Constraint constraint : table.constraints()) {
            if (!constraint.name().isEmpty() && !constraintNames.add(Names.key(constraint.name()))) {
                throw SqlState.DUPLICATE_OBJECT.error("table " + table.name().quoted() + " already has a constraint "
                        + Names.quote(constraint.name()));
            }
        }
        return table.constraints().stream().map(this::complete).toList();
    }

    private Constraint complete(Constraint constraint) {
        List<String> columns = declaredNames(table, constraint.columns());
        if (constraint instanceof Constraint.Check check) {
            return new Constraint.Check(nameOf(check, columns, "check"), columns, check.sql());
        }
        checkDistinct(columns, "a key of table " + table.name().quoted());
        if (constraint instanceof Constraint.Key key) {
            String name = key.primary() ? nameOf(key, List.of(), "pkey") : nameOf(key, columns, "key");
            return new Constraint.Key(name, columns, key.primary());
        }
        return completeForeignKey((Constraint.ForeignKey) constraint, columns);
    }

    private Constraint completeForeignKey(Constraint.ForeignKey foreignKey, List<String> columns) {
        TableDefinition parent = foreignKey.parent().equals(table.name())
                ? table
                : catalog.table(foreignKey.parent()).definition();
        String what = "the foreign key " + Names.quote(columns) + " of table "
                + table.name().quoted();
        if (parent.name().isTemporary() != table.name().isTemporary()) {
            throw SqlState.INVALID_STATEMENT.error(what + " cannot link a temporary table and a stored one");
        }
        Constraint.Key primaryKey = parent.primaryKey();
        List<String> parentColumns = declaredNames(
                parent,
                foreignKey.parentColumns().isEmpty() && primaryKey != null
                        ? primaryKey.columns()
                        : foreignKey.parentColumns());
        if (parentColumns.size() != columns.size() || !parent.hasKey(parentColumns)) {
            throw SqlState.INVALID_STATEMENT.error(what + " must refer to as many columns of "
                    + parent.name().quoted() + ", which are its primary key or are UNIQUE");
        }
        for (int i = 0; i < columns.size(); i++) {
            DataType own = table.types().get(table.position(columns.get(i)));
            DataType wanted = parent.types().get(parent.position(parentColumns.get(i)));
            if (!areHeldAlike(own, wanted)) {
                throw SqlState.TYPE_MISMATCH.error(what + " has " + own + " where "
                        + parent.name().quoted() + " has " + wanted + "; declare them alike");
            }
        }
        return new Constraint.ForeignKey(
                nameOf(foreignKey, columns, "fkey"), columns, parent.name(), parentColumns, foreignKey.onDelete());
    }

    /** Whether equal values of the two types have equal bits, as a lookup in an index needs. */
    private static boolean areHeldAlike(DataType left, DataType right) {
        return (left.kind().isInteger() && right.kind().isInteger())
                || (left.kind() == right.kind()
                        && left.form() == right.form()
                        && left.scale() == right.scale()
                        && left.fields().equals(right.fields()));
    }

    private String nameOf(Constraint constraint, List<String> columns, String suffix) {
        if (!constraint.name().isEmpty()) {
            return constraint.name();
        }
        String stem = table.name().name() + "_" + (columns.isEmpty() ? "" : String.join("_", columns) + "_") + suffix;
        String name = stem;
        for (int number = 1; !constraintNames.add(Names.key(name)); number++) {
            name = stem + number;
        }
        return name;
    }

    private static List<String> declaredNames(TableDefinition table, List<String> columns) {
        return columns.stream()
                .map(column -> table.columns().get(table.position(column)).name())
                .toList();
    }

    private static void checkDistinct(List<String> columns, String owner) {
        Set<String> seen = new HashSet<>();
        for (String column : columns) {
            if (!seen.add(Names.key(column))) {
                throw SqlState.DUPLICATE_OBJECT.error("column " + Names.quote(column) + " appears twice in " + owner);
            }
        }
    }
}
