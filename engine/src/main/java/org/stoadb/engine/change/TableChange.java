package org.stoadb.engine.change;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.catalog.Catalog;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Sink;
import org.stoadb.engine.pipeline.Stage;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.table.Destination;
import org.stoadb.engine.table.RowFetcher;
import org.stoadb.engine.table.RowIdSet;
import org.stoadb.engine.table.Table;
import org.stoadb.engine.table.TableEditor;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/**
 * What one statement does to one table's rows, in any number of steps. Row ids hold throughout. NOT NULL is checked as
 * rows arrive, and keys and foreign keys at the end, so rows may swap keys or refer to each other. Plans go on seeing
 * the table as it was, while this class's own lookups see the steps so far.
 */
public final class TableChange {
    /** What {@link #findConflicts} gives for a key that no row has. */
    public static final long NO_ROW = KeyLookup.NO_ROW;

    private final Catalog catalog;
    private final Table before;
    private final TableDefinition definition;
    private final TableEditor editor;
    private final QueryContext context;

    private final RowIdSet inserted = new RowIdSet();
    private final RowIdSet deleted = new RowIdSet();
    private final RowIdSet updated = new RowIdSet();
    private final Set<Integer> updatedColumns = new HashSet<>();
    private final Map<Integer, IdentityCounter> identities = new HashMap<>();
    private final Destination destination;

    /** This change, and those that its deletions have caused in other tables. */
    private final Map<TableName, TableChange> changes;

    /** The deleted rows whose children have not yet been seen to. */
    private RowIdSet unfollowed = new RowIdSet();

    private long changedRows;

    public TableChange(Catalog catalog, TableName name, Destination destination, QueryContext context) {
        this(catalog, name, destination, context, new LinkedHashMap<>());
        changes.put(before.name(), this);
    }

    private TableChange(
            Catalog catalog,
            TableName name,
            Destination destination,
            QueryContext context,
            Map<TableName, TableChange> changes) {
        this.destination = destination;
        this.changes = changes;
        this.catalog = catalog;
        this.before = catalog.table(name);
        this.definition = before.definition();
        this.editor = new TableEditor(before, destination, context);
        this.context = context;
    }

    /** Appends rows that have all the table's columns, in order, and returns their count. */
    public long insert(Pipeline rows) {
        return count(editor.append(
                checkingNulls(
                        rows,
                        0,
                        IntStream.range(0, before.types().size()).boxed().toList()),
                inserted));
    }

    /** Deletes the rows whose ids are in the first column, and returns their count. Ids may repeat. */
    public long delete(Pipeline rowIds) {
        RowIdSet ids = new RowIdSet();
        rowIds.drain(context, IdCollector::new).forEach(collector -> ids.addAll(collector.ids));
        return delete(ids);
    }

    private long delete(RowIdSet ids) {
        deleted.addAll(ids);
        unfollowed.addAll(ids);
        return count(editor.delete(ids));
    }

    /** Deletes all rows, and returns their count. */
    public long truncate() {
        long rowCount = editor.table().rowCount();
        if (!catalog.referencesTo(before.name()).isEmpty()) {
            deleted.addAll(RowIdSet.allOf(before));
            unfollowed.addAll(deleted);
        }
        editor.truncate();
        return count(rowCount);
    }

    /**
     * Takes rows of an id and then a value for each listed column, and returns how many rows it reached. Only those
     * columns are rewritten. A row whose id repeats takes one set of values.
     */
    public long update(List<Integer> columns, Pipeline changes) {
        RowIdSet reached = editor.update(columns, checkingNulls(changes, 1, columns));
        updated.addAll(reached);
        updatedColumns.addAll(columns);
        return count(reached.size());
    }

    /** For each row of a batch with all the table's columns, the id of the row that has its key, or {@link #NO_ROW}. */
    public long[] findConflicts(Constraint.Key key, Batch rows) {
        List<Integer> columns = definition.positions(key.columns());
        Vector[] keys = columns.stream().map(rows::column).toArray(Vector[]::new);
        return new KeyLookup(editor.table(), columns).find(keys, rows.rowCount());
    }

    /** The rows with the first ids of an array, as a batch of all the table's columns. */
    public Batch fetch(long[] rowIds, int count) {
        return new RowFetcher(editor.table()).show(rowIds, count);
    }

    /**
     * Replaces the NULLs in an identity column, in rows that have all the table's columns, with its next numbers. So
     * that they follow the order of the rows, one thread reads the result.
     */
    public Pipeline numbered(Pipeline rows, int column) {
        IdentityCounter counter = identities.computeIfAbsent(
                column, key -> new IdentityCounter(definition.columns().get(column), editor.identitiesTaken(column)));
        List<Stage> serial = new ArrayList<>();
        rows.stages().forEach(stage -> serial.add(new Stage(Math.min(1, stage.parallelism()), stage.cursors())));
        return new Pipeline(rows.types(), serial).map(rows.types(), () -> batch -> {
            Vector[] columns = new Vector[rows.types().size()];
            Arrays.setAll(columns, batch::column);
            columns[column] = counter.fill((LongVector) columns[column], batch.rowCount());
            return Batch.of(batch.rowCount(), columns);
        });
    }

    /** Runs the foreign keys' actions, checks the constraints, and returns the catalog with the tables as they now are. */
    public Catalog finish() {
        if (changedRows == 0) {
            return catalog;
        }
        while (changes.values().stream().anyMatch(change -> change.unfollowed.size() > 0)) {
            List.copyOf(changes.values()).forEach(TableChange::followDeletions);
        }
        changes.values().forEach(TableChange::check);
        Catalog changed = catalog;
        for (TableChange change : changes.values()) {
            changed = changed.with(change.editor.finish());
        }
        return changed;
    }

    private void followDeletions() {
        RowIdSet parents = unfollowed;
        unfollowed = new RowIdSet();
        for (Catalog.Reference reference : catalog.referencesTo(before.name())) {
            Constraint.ForeignKey foreignKey = reference.foreignKey();
            if (foreignKey.onDelete() != Constraint.OnDelete.NO_ACTION) {
                Table child = current(reference.child().name());
                act(foreignKey, child, DeleteActions.referringRows(before, parents, child, foreignKey, context));
            }
        }
    }

    private void act(Constraint.ForeignKey foreignKey, Table child, RowIdSet rows) {
        if (rows.size() == 0) {
            return;
        }
        TableChange change = changes.computeIfAbsent(
                child.name(), name -> new TableChange(catalog, name, destination, context, changes));
        if (foreignKey.onDelete() == Constraint.OnDelete.CASCADE) {
            change.delete(rows);
        } else {
            change.update(
                    child.definition().positions(foreignKey.columns()),
                    DeleteActions.nulling(child, rows, foreignKey, context));
        }
    }

    private void check() {
        identities.forEach((column, counter) -> editor.setIdentitiesTaken(column, counter.taken()));
        ConstraintChecker checker = new ConstraintChecker(context);
        checker.checkKeys(editor);
        checkOwnForeignKeys(checker);
        if (deleted.size() + updated.size() > 0) {
            checkForeignKeysOfChildren(checker);
        }
    }

    private long count(long rows) {
        changedRows += rows;
        return rows;
    }

    private void checkOwnForeignKeys(ConstraintChecker checker) {
        for (Constraint.ForeignKey foreignKey : definition.constraints(Constraint.ForeignKey.class)) {
            RowIdSet rows = withUpdated(inserted, foreignKey.columns());
            checker.checkParents(editor.table(), foreignKey, rows, current(foreignKey.parent()));
        }
    }

    private void checkForeignKeysOfChildren(ConstraintChecker checker) {
        for (Catalog.Reference reference : catalog.referencesTo(before.name())) {
            Table child = current(reference.child().name());
            RowIdSet rows = withUpdated(deleted, reference.foreignKey().parentColumns());
            if (child.rowCount() > 0) {
                checker.checkChildren(before, rows, editor.table(), child, reference.foreignKey());
            }
        }
    }

    /** The rows, and the updated ones too if any of the columns was updated. */
    private RowIdSet withUpdated(RowIdSet rows, List<String> columns) {
        if (Collections.disjoint(updatedColumns, definition.positions(columns))) {
            return rows;
        }
        RowIdSet both = new RowIdSet();
        both.addAll(rows);
        both.addAll(updated);
        return both;
    }

    private Table current(TableName name) {
        TableChange change = changes.get(name);
        return change == null ? catalog.table(name) : change.editor.table();
    }

    private Pipeline checkingNulls(Pipeline rows, int firstValue, List<Integer> columns) {
        return rows.map(rows.types(), () -> batch -> {
            for (int i = 0; i < columns.size(); i++) {
                if (!definition.columns().get(columns.get(i)).nullable()) {
                    ConstraintChecker.checkNotNull(
                            definition, columns.get(i), batch.column(firstValue + i), batch.rowCount());
                }
            }
            return batch;
        });
    }

    private static final class IdCollector implements Sink {
        private final RowIdSet ids = new RowIdSet();

        @Override
        public void accept(Batch batch) {
            long[] values = ((LongVector) batch.column(0)).values();
            for (int row = 0; row < batch.rowCount(); row++) {
                ids.add(values[row]);
            }
        }
    }
}
