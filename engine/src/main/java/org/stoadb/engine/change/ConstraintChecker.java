package org.stoadb.engine.change;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.stoadb.engine.cast.TextFormat;
import org.stoadb.engine.index.KeyHashes;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.table.RowFetcher;
import org.stoadb.engine.table.RowIdSet;
import org.stoadb.engine.table.Table;
import org.stoadb.engine.table.TableEditor;
import org.stoadb.error.SqlState;
import org.stoadb.vector.Vector;

/** Checks constraints against the rows that a statement changed, once it has changed them all. */
final class ConstraintChecker {
    private final QueryContext context;

    private interface KeyCheck {
        void check(Vector[] keys, long[] rowIds);
    }

    ConstraintChecker(QueryContext context) {
        this.context = context;
    }

    static void checkNotNull(TableDefinition table, int column, Vector values, int rowCount) {
        boolean[] nulls = values.nulls();
        for (int row = 0; nulls != null && row < rowCount; row++) {
            if (nulls[row]) {
                throw SqlState.NOT_NULL_VIOLATION.error("column "
                        + Names.quote(table.columns().get(column).name()) + " of table "
                        + table.name().quoted() + " is NOT NULL, but a row has no value for it");
            }
        }
    }

    void checkNotNull(Table table, int column) {
        if (table.statistics(column).nullCount() > 0) {
            forEachLivePage(
                    table,
                    List.of(column),
                    RowIdSet.allOf(table),
                    () -> (values, ids) -> checkNotNull(table.definition(), column, values[0], ids.length));
        }
    }

    /** Checks that the rows which an editor has written repeat no key. */
    void checkKeys(TableEditor editor) {
        Table table = editor.table();
        editor.takeCollisions()
                .forEach((columns, suspects) -> forEachLivePage(table, columns, suspects, () -> {
                    KeyLookup lookup = new KeyLookup(table, columns);
                    return (keys, ids) -> {
                        long[] twins = lookup.findOthers(keys, ids.length, ids);
                        for (int row = 0; row < ids.length; row++) {
                            if (twins[row] != KeyLookup.NO_ROW) {
                                throw duplicate(table, columns, keys, row);
                            }
                        }
                    };
                }));
    }

    private RuntimeException duplicate(Table table, List<Integer> columns, Vector[] keys, int row) {
        TableDefinition definition = table.definition();
        Constraint.Key key = definition.keys().stream()
                .filter(each -> definition.sortedPositions(each.columns()).equals(columns))
                .findFirst()
                .orElseThrow();
        return SqlState.UNIQUE_VIOLATION.error("duplicate key " + describe(table, columns, keys, row) + " violates "
                + (key.primary() ? "primary key " : "unique key ") + Names.quote(key.name()) + " of table "
                + table.name().quoted());
    }

    /** Checks that rows of a child table have their parents. */
    void checkParents(Table child, Constraint.ForeignKey foreignKey, RowIdSet rows, Table parent) {
        List<Integer> columns = child.definition().positions(foreignKey.columns());
        forEachLivePage(child, columns, rows, () -> {
            KeyLookup parents = new KeyLookup(parent, parent.definition().positions(foreignKey.parentColumns()));
            return (keys, ids) -> {
                long[] found = parents.find(keys, ids.length);
                for (int row = 0; row < ids.length; row++) {
                    if (found[row] == KeyLookup.NO_ROW && !KeyHashes.hasNull(keys, row)) {
                        throw SqlState.FOREIGN_KEY_VIOLATION.error("key " + describe(child, columns, keys, row)
                                + " of table " + child.name().quoted() + " is not in table "
                                + parent.name().quoted()
                                + ", as foreign key " + Names.quote(foreignKey.name()) + " requires");
                    }
                }
            };
        });
    }

    /** Checks that no child refers to a key that rows had before the statement, and that no row has after it. */
    void checkChildren(Table before, RowIdSet rows, Table after, Table child, Constraint.ForeignKey foreignKey) {
        List<Integer> columns = before.definition().positions(foreignKey.parentColumns());
        forEachLivePage(before, columns, rows, () -> {
            KeyLookup children = new KeyLookup(child, child.definition().positions(foreignKey.columns()));
            KeyLookup parents = new KeyLookup(after, columns);
            return (keys, ids) -> {
                long[] referring = children.find(keys, ids.length);
                long[] remaining = parents.find(keys, ids.length);
                for (int row = 0; row < ids.length; row++) {
                    if (referring[row] != KeyLookup.NO_ROW && remaining[row] == KeyLookup.NO_ROW) {
                        throw SqlState.FOREIGN_KEY_VIOLATION.error("key " + describe(before, columns, keys, row)
                                + " of table " + before.name().quoted() + " is still used by table "
                                + child.name().quoted() + " through foreign key " + Names.quote(foreignKey.name())
                                + "; change or delete those rows first");
                    }
                }
            };
        });
    }

    /** Gives some columns of those rows that are live in the table to a check of each thread's own. */
    private void forEachLivePage(Table table, List<Integer> columns, RowIdSet rows, Supplier<KeyCheck> newCheck) {
        List<List<RowIdSet.Page>> tasks = RowIdSet.inTasks(rows.pages());
        context.inParallel(tasks.size(), task -> {
            KeyCheck check = newCheck.get();
            RowFetcher fetcher = new RowFetcher(table);
            for (RowIdSet.Page page : tasks.get(task)) {
                long[] ids = Arrays.stream(page.ids()).filter(table::isLive).toArray();
                fetcher.show(ids, ids.length);
                check.check(fetcher.columns(columns), ids);
            }
        });
    }

    private String describe(Table table, List<Integer> columns, Vector[] keys, int row) {
        StringJoiner text = new StringJoiner(", ", "(", ")");
        for (int i = 0; i < keys.length; i++) {
            TextFormat format = TextFormat.of(
                    table.types().get(columns.get(i)), context.settings().timeZone());
            text.add(table.definition().columns().get(columns.get(i)).name() + " = " + format.format(keys[i], row));
        }
        return text.toString();
    }
}
