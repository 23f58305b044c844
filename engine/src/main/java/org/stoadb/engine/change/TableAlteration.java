package org.stoadb.engine.change;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.stoadb.engine.catalog.Catalog;
import org.stoadb.engine.catalog.CatalogChanges;
import org.stoadb.engine.catalog.DefinitionRules;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.schema.ColumnDefinition;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.IndexDefinition;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.table.Destination;
import org.stoadb.engine.table.RowIdSet;
import org.stoadb.engine.table.Table;
import org.stoadb.engine.table.TableEditor;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;
import org.stoadb.vector.LongVector;

/** Changes a table's definition. Each step checks the rows against what it adds, bar CHECK conditions. */
public final class TableAlteration {
    private final TableEditor editor;
    private final QueryContext context;
    private final ConstraintChecker checker;
    private Catalog catalog;

    public TableAlteration(Catalog catalog, TableName name, Destination destination, QueryContext context) {
        this.catalog = catalog;
        this.editor = new TableEditor(catalog.table(name), destination, context);
        this.context = context;
        this.checker = new ConstraintChecker(context);
    }

    /** The definition after the steps so far. */
    public TableDefinition definition() {
        return editor.table().definition();
    }

    /** Clears out deleted rows. */
    public void purge() {
        editor.purge();
    }

    /** Changes defaults, nullability, comments, constraints and indexes: all but the names and the types. */
    public void redefine(TableDefinition wanted) {
        TableDefinition old = definition();
        TableDefinition changed = DefinitionRules.complete(wanted, catalog);
        checkChildrenKeepTheirKeys(changed);
        editor.redefine(changed);
        for (int column = 0; column < changed.columns().size(); column++) {
            if (wanted.columns().get(column).nullable()
                    && !old.columns().get(column).nullable()
                    && !changed.columns().get(column).nullable()) {
                throw SqlState.INVALID_STATEMENT.error(
                        "column " + Names.quote(old.columnNames().get(column))
                                + " must stay NOT NULL, as it is an identity or in the primary key");
            }
            if (old.columns().get(column).nullable()) {
                checkColumn(column);
            }
        }
        checker.checkKeys(editor);
        publish();
        for (Constraint.ForeignKey foreignKey : changed.constraints(Constraint.ForeignKey.class)) {
            if (!old.constraints().contains(foreignKey)) {
                Table table = editor.table();
                checker.checkParents(table, foreignKey, RowIdSet.allOf(table), catalog.table(foreignKey.parent()));
            }
        }
    }

    /** Adds a last column, whose value in the existing rows is an expression of its type over the other columns. */
    public void addColumn(ColumnDefinition column, Expression value) {
        List<ColumnDefinition> columns = new ArrayList<>(definition().columns());
        columns.add(column);
        int position = columns.size() - 1;
        TableDefinition changed = DefinitionRules.complete(definition().withColumns(columns), catalog);
        editor.computeColumn(changed, position, column.identity() == null ? evaluating(value) : numbering(column));
        if (column.identity() != null) {
            editor.setIdentitiesTaken(position, editor.table().rowCount());
        }
        checkColumn(position);
        publish();
    }

    /** Gives a column a new type, and values from an expression of that type over the columns as they are. */
    public void retypeColumn(String name, DataType type, Expression value) {
        int position = definition().position(name);
        boolean refersToParent = definition().constraints(Constraint.ForeignKey.class).stream()
                .anyMatch(foreignKey -> Names.contains(foreignKey.columns(), name));
        if (refersToParent) {
            throw inUse(name, "a foreign key of its table");
        }
        checkNoChildUses(name);
        ColumnDefinition column = definition().columns().get(position).withType(type);
        editor.computeColumn(
                DefinitionRules.complete(definition().withColumn(position, column), catalog),
                position,
                evaluating(value));
        checkColumn(position);
        checker.checkKeys(editor);
        publish();
    }

    /** Drops a column, with the constraints and indexes that are on it alone. */
    public void dropColumn(String name) {
        TableDefinition old = definition();
        int position = old.position(name);
        checkNoChildUses(name);
        List<ColumnDefinition> columns = new ArrayList<>(old.columns());
        columns.remove(position);
        List<Constraint> constraints = new ArrayList<>(old.constraints());
        constraints.removeIf(constraint -> goesWith(name, constraint.columns(), "constraint", constraint.name()));
        List<IndexDefinition> indexes = new ArrayList<>(old.indexes());
        indexes.removeIf(index -> goesWith(name, index.columns(), "index", index.name()));
        TableDefinition changed = new TableDefinition(old.name(), columns, constraints, indexes, old.comment());
        editor.dropColumn(DefinitionRules.complete(changed, catalog), position);
        publish();
    }

    private boolean goesWith(String column, List<String> columns, String kind, String name) {
        if (Names.contains(columns, column) && columns.size() > 1) {
            throw inUse(column, kind + " " + Names.quote(name));
        }
        return Names.contains(columns, column);
    }

    /** Renames a column. The function rewrites the text of a CHECK condition that reads it. */
    public void renameColumn(String name, String newName, UnaryOperator<String> rewriteCheck) {
        String declared = definition().columnNames().get(definition().position(name));
        Renaming renaming = Renaming.ofColumn(definition().name(), declared, newName, rewriteCheck);
        TableDefinition renamed = DefinitionRules.complete(renaming.apply(definition()), catalog);
        renameInChildren(renaming);
        editor.redefine(renamed);
        publish();
    }

    /** Renames the table within its schema. */
    public void rename(String newName) {
        TableName name = definition().name();
        Catalog without = catalog.without(name);
        Renaming renaming =
                Renaming.ofTable(name, CatalogChanges.freeName(without, new TableName(name.schema(), newName)));
        catalog = without;
        renameInChildren(renaming);
        editor.redefine(renaming.apply(definition()));
        publish();
    }

    private void renameInChildren(Renaming renaming) {
        for (Catalog.Reference reference : catalog.referencesTo(definition().name())) {
            Table child = reference.child();
            catalog = catalog.with(child.withDefinition(renaming.apply(child.definition())));
        }
    }

    /** The catalog with the table as it now is. */
    public Catalog finish() {
        return catalog.with(editor.finish());
    }

    private void publish() {
        catalog = catalog.with(editor.table());
    }

    private void checkColumn(int position) {
        if (!definition().columns().get(position).nullable()) {
            checker.checkNotNull(editor.table(), position);
        }
    }

    private void checkChildrenKeepTheirKeys(TableDefinition changed) {
        for (Catalog.Reference reference : catalog.referencesTo(changed.name())) {
            if (!reference.child().name().equals(changed.name())
                    && !changed.hasKey(reference.foreignKey().parentColumns())) {
                throw inUse(reference.foreignKey().parentColumns().get(0), describe(reference));
            }
        }
    }

    private void checkNoChildUses(String column) {
        for (Catalog.Reference reference : catalog.referencesTo(definition().name())) {
            if (Names.contains(reference.foreignKey().parentColumns(), column)) {
                throw inUse(column, describe(reference));
            }
        }
    }

    private static String describe(Catalog.Reference reference) {
        return "foreign key " + Names.quote(reference.foreignKey().name()) + " of table "
                + reference.child().name().quoted();
    }

    private RuntimeException inUse(String column, String user) {
        return SqlState.DEPENDENT_OBJECTS.error("column " + Names.quote(column) + " of table "
                + definition().name().quoted() + " is used by " + user + "; drop that first");
    }

    private Supplier<TableEditor.ColumnFunction> evaluating(Expression value) {
        List<DataType> types = editor.table().types();
        return () -> {
            Evaluator evaluator = Evaluator.of(value, types, context);
            return (rows, position) -> evaluator.evaluate(rows);
        };
    }

    private static Supplier<TableEditor.ColumnFunction> numbering(ColumnDefinition column) {
        return () -> (rows, position) -> {
            LongVector nulls = new LongVector();
            nulls.reset(rows.rowCount());
            Arrays.fill(nulls.writableNulls(), true);
            return new IdentityCounter(column, position).fill(nulls, rows.rowCount());
        };
    }
}
