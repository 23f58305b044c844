package org.stoadb.sql.statement.change;

import static java.util.stream.Collectors.joining;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RangeBatch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.batch.SelectedBatch;
import org.stoadb.engine.batch.SideBySide;
import org.stoadb.engine.change.TableChange;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.key.KeyTable;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.error.SqlState;
import org.stoadb.sql.statement.SuppliedRows;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.vector.Vector;

/** Inserts the rows whose keys are free, and leaves out the others or updates the rows that hold their keys. */
record Upsert(TableDefinition table, List<Constraint.Key> keys, Upsert.@Nullable Update update)
        implements Insert.Destination {
    /** DO UPDATE: a query from pairs of an existing row and a new one to row ids and values. */
    record Update(SuppliedRows pairs, Plan plan, Assignments assignments) {}

    @Override
    public long take(Pipeline rows, RowChanges changes, QueryContext context) {
        RowBuffer proposed = changes.collect(changes.numbered(rows));
        List<KeysMet> met = keys.stream().map(key -> new KeysMet(key, table)).toList();
        RowBuffer fresh = new RowBuffer(proposed.types());
        Reservation memory = context.reserve("ON CONFLICT");
        RangeBatch range = new RangeBatch(proposed);
        for (int from = 0; from < proposed.rowCount(); from += Batch.MAX_ROWS) {
            context.checkCancelled();
            Batch batch = range.show(from, Math.min(Batch.MAX_ROWS, proposed.rowCount() - from));
            met.forEach(key -> key.lookUp(batch, changes.table()));
            int[] free = update == null
                    ? ignoreConflicts(batch, met)
                    : pairConflicts(batch, met.get(0), update.pairs().rows(context), changes);
            fresh.append(batch, free, free.length);
            memory.resize(fresh.retainedBytes()
                    + met.stream()
                            .mapToLong(key -> key.numbering.retainedBytes())
                            .sum()
                    + (update == null ? 0 : update.pairs().rows(context).retainedBytes()));
        }
        return updateExisting(changes, context) + changes.insert(Ranges.of(fresh, context));
    }

    /** Of new rows that share a key, the first wins. */
    private static int[] ignoreConflicts(Batch batch, List<KeysMet> met) {
        IntArrayList free = new IntArrayList();
        for (int row = 0; row < batch.rowCount(); row++) {
            boolean taken = false;
            for (KeysMet key : met) {
                taken |= key.holders[row] != TableChange.NO_ROW || key.isClaimed(row);
            }
            if (!taken) {
                free.add(row);
                for (KeysMet key : met) {
                    key.claim(row);
                }
            }
        }
        return free.toIntArray();
    }

    private int[] pairConflicts(Batch batch, KeysMet key, RowBuffer pairs, RowChanges changes) {
        for (int row = 0; row < batch.rowCount(); row++) {
            if (key.isClaimed(row)) {
                throw SqlState.CARDINALITY_VIOLATION.error("two new rows have the key " + key.describe(row)
                        + ", so the update would depend on their order; remove the duplicates first");
            }
            key.claim(row);
        }
        int[] taken = IntStream.range(0, batch.rowCount())
                .filter(row -> key.holders[row] != TableChange.NO_ROW)
                .toArray();
        if (taken.length > 0) {
            long[] ids = Arrays.stream(taken).mapToLong(row -> key.holders[row]).toArray();
            Batch idColumn = Batch.of(
                    ids.length,
                    Vector.ofValues(Form.LONG, Arrays.stream(ids).boxed().toArray()));
            Batch existing = new SideBySide(idColumn, 1, changes.table().fetch(ids, ids.length));
            Batch excluded = new SelectedBatch(table.types()).show(batch, taken, taken.length);
            pairs.append(new SideBySide(existing, 1 + table.columns().size(), excluded));
        }
        return IntStream.range(0, batch.rowCount())
                .filter(row -> key.holders[row] == TableChange.NO_ROW)
                .toArray();
    }

    private long updateExisting(RowChanges changes, QueryContext context) {
        if (update == null || update.pairs().rows(context).rowCount() == 0) {
            return 0;
        }
        Assignments assignments = update.assignments();
        return changes.update(assignments.columns(), assignments.applyKeepingId(context.start(update.plan()), context));
    }

    /** One key's values in the current batch: who holds them in the table, and whether an earlier new row has them. */
    private static final class KeysMet {
        private final Constraint.Key key;
        private final List<Integer> columns;
        private final List<DataType> types;
        private final KeyTable numbering;
        private final BitSet claimed = new BitSet();
        private int[] ids = {};
        private Vector[] values = {};
        private long[] holders = {};

        KeysMet(Constraint.Key key, TableDefinition table) {
            this.key = key;
            this.columns = table.positions(key.columns());
            this.types = columns.stream().map(table.types()::get).toList();
            this.numbering = new KeyTable(types, false);
        }

        void lookUp(Batch batch, TableChange table) {
            values = columns.stream().map(batch::column).toArray(Vector[]::new);
            ids = new int[batch.rowCount()];
            numbering.number(values, batch.rowCount(), ids);
            holders = table.findConflicts(key, batch);
        }

        boolean isClaimed(int row) {
            return claimed.get(ids[row]);
        }

        /** A key with a NULL conflicts with none. */
        void claim(int row) {
            if (Arrays.stream(values).noneMatch(vector -> vector.isNull(row))) {
                claimed.set(ids[row]);
            }
        }

        String describe(int row) {
            return IntStream.range(0, values.length)
                    .mapToObj(i -> key.columns().get(i) + " = " + new Literal(values[i].value(row), types.get(i)))
                    .collect(joining(", "));
        }
    }
}
