package org.stoadb.engine.aggregate;

import java.util.List;
import org.stoadb.engine.aggregate.function.Groups;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.LazyBatch;
import org.stoadb.engine.batch.SelectedBatch;
import org.stoadb.engine.batch.Selection;
import org.stoadb.engine.key.KeyNumbering;
import org.stoadb.engine.key.KeyRuns;
import org.stoadb.engine.key.KeyTable;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.engine.pipeline.Settings.FastPath;
import org.stoadb.jit.Outline;
import org.stoadb.vector.Vector;

/** Groups and their accumulated states. One thread fills it; many may then read it. */
final class GroupTable {
    private final Grouping grouping;
    private final List<CallState> calls;
    private final Reservation memory;
    private final Selection ids = new Selection();
    private final Selection lanes = new Selection();
    private final KeyNumbering numbering;
    private int capacity;

    /** With {@code inRuns}, there is one key, and its equal values come together. */
    GroupTable(Grouping grouping, boolean inRuns, QueryContext context) {
        this.grouping = grouping;
        boolean packing = context.settings().allows(FastPath.DENSE_KEYS);
        this.calls = grouping.calls().stream()
                .map(call -> new CallState(call, grouping.inputTypes()))
                .toList();
        this.memory = context.reserve(Grouping.PURPOSE);
        this.numbering = inRuns ? new KeyRuns(grouping.keyTypes()) : new KeyTable(grouping.keyTypes(), packing);
        if (grouping.keys().isEmpty()) {
            makeRoom();
            calls.forEach(call -> call.trackGroups(0));
        }
    }

    int groupCount() {
        return grouping.keys().isEmpty() ? 1 : numbering.keys().rowCount();
    }

    boolean isDense() {
        return numbering instanceof KeyTable table && table.isDense();
    }

    Vector[] keys() {
        return numbering.keys().columns();
    }

    void add(Batch batch) {
        int earlierGroups = groupCount();
        int[] groupOfRow = number(grouping.keysOf(batch), batch.rowCount());
        Groups groups = new Groups(groupOfRow, batch.rowCount(), groupCount(), lanes);
        for (CallState call : calls) {
            call.add(batch, groups, earlierGroups);
        }
        account();
    }

    /** Adds the groups of another table that are listed from {@code from} up to {@code to}. */
    void merge(GroupTable other, int[] otherGroups, int from, int to) {
        SelectedBatch keys = new SelectedBatch(grouping.keyTypes());
        Vector[] keyVectors = new Vector[grouping.keys().size()];
        int[] some = new int[Math.min(Batch.MAX_ROWS, to - from)];
        for (int start = from; start < to; start += some.length) {
            int count = Math.min(some.length, to - start);
            System.arraycopy(otherGroups, start, some, 0, count);
            keys.show(other.numbering.keys().asBatch(), some, count);
            for (int key = 0; key < keyVectors.length; key++) {
                keyVectors[key] = keys.column(key);
            }
            int earlierGroups = groupCount();
            int[] groups = number(keyVectors, count);
            for (int call = 0; call < calls.size(); call++) {
                calls.get(call).merge(other.calls.get(call), some, groups, count, earlierGroups);
            }
            account();
        }
    }

    /** One thread's reader of the groups' keys and results. */
    Ranges.Reader newReader() {
        return new Results()::show;
    }

    /** Forgets all groups of a table that has keys. */
    void clear() {
        capacity = groupCount() + groupCount() / 8;
        numbering.clear();
        calls.forEach(call -> call.clear(capacity));
    }

    /** Gives the table's share of the budget back, once it is no longer needed. */
    void release() {
        memory.release();
    }

    private int[] number(Vector[] keys, int count) {
        int[] groupOfRow = ids.withRoomFor(count);
        if (keys.length > 0) {
            Outline.run(() -> numbering.number(keys, count, groupOfRow));
            makeRoom();
        }
        return groupOfRow;
    }

    private void makeRoom() {
        if (groupCount() > capacity) {
            capacity = Math.max(groupCount(), 2 * capacity);
            calls.forEach(call -> call.resize(capacity));
        }
    }

    private void account() {
        memory.resize(retainedBytes());
    }

    long retainedBytes() {
        long bytes = numbering.retainedBytes();
        for (CallState call : calls) {
            bytes += call.retainedBytes();
        }
        return bytes;
    }

    private final class Results extends LazyBatch {
        private final Selection scratch = new Selection();
        private int firstGroup;

        Results() {
            super(grouping.resultTypes());
        }

        Batch show(int from, int count) {
            firstGroup = from;
            begin(count);
            return this;
        }

        @Override
        protected void load(int column, Vector target) {
            int keyCount = grouping.keys().size();
            if (column < keyCount) {
                target.slice(keys()[column], firstGroup, rowCount());
            } else {
                calls.get(column - keyCount).finish(firstGroup, rowCount(), target);
            }
        }

        @Override
        protected void load(int column, int[] rows, int count, Vector target) {
            if (column < grouping.keys().size()) {
                target.gather(keys()[column], scratch.shift(firstGroup, rows, count), count);
            } else {
                target.gather(column(column), rows, count);
            }
        }
    }
}
