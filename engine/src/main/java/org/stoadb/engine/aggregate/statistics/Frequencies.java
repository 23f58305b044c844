package org.stoadb.engine.aggregate.statistics;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import org.stoadb.engine.aggregate.collecting.Chains;
import org.stoadb.engine.aggregate.function.Accumulator;
import org.stoadb.engine.aggregate.function.Groups;
import org.stoadb.engine.aggregate.function.Holistic;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.key.KeyTable;
import org.stoadb.engine.nested.PartWriter;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.DataType;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** How often each value occurs in each group. An <em>entry</em> is one value of one group. */
final class Frequencies implements Holistic {
    /** Makes the result of a group. The values and counts are indexed by entry. */
    interface Summary {
        void write(int[] entries, Vector values, long[] counts, Vector target, int row);
    }

    private final Summary summary;
    private final KeyTable table;
    private final Chains entriesOfGroups = new Chains();
    private final LongVector groupColumn = new LongVector();
    private int[] entryOfRow = {};
    private long[] counts = {};

    Frequencies(DataType type, Summary summary) {
        this.summary = summary;
        this.table = new KeyTable(List.of(DataType.INTEGER, type), true);
    }

    /** The least of the most frequent values, so that the result does not depend on the order of rows. */
    static void mode(int[] entries, Vector values, long[] counts, Vector target, int row) {
        if (entries.length == 0) {
            target.setNull(row);
            return;
        }
        int best = entries[0];
        for (int entry : entries) {
            if (counts[entry] > counts[best]
                    || (counts[entry] == counts[best] && values.compare(entry, values, best) < 0)) {
                best = entry;
            }
        }
        target.setFrom(row, values, best);
    }

    static void histogram(int[] entries, Vector values, long[] counts, Vector target, int row) {
        IntArrays.quickSort(entries, (left, right) -> values.compare(left, values, right));
        TextBuilder map = new TextBuilder();
        TextBuilder key = new TextBuilder();
        TextBuilder count = new TextBuilder();
        for (int entry : entries) {
            PartWriter.append(values, entry, key.clear());
            PartWriter.appendLong(counts[entry], count.clear());
            PartWriter.appendEntry(key.toBytes(), count.toBytes(), map);
        }
        target.setValue(row, entries.length == 0 ? null : map.toBytes());
    }

    static void entropy(int[] entries, Vector values, long[] counts, Vector target, int row) {
        double total = Arrays.stream(entries).mapToLong(entry -> counts[entry]).sum();
        double nats = 0;
        for (int entry : entries) {
            nats += counts[entry] / total * Math.log(total / counts[entry]);
        }
        target.setValue(row, nats / Math.log(2));
    }

    @Override
    public void resize(int capacity) {
        entriesOfGroups.resize(capacity);
    }

    @Override
    public void add(Vector[] arguments, Groups groups) {
        findEntries(arguments[0], groups.ids(), groups.rowCount());
        for (int i = 0; i < groups.rowCount(); i++) {
            counts[entryOfRow[i]]++;
        }
    }

    @Override
    public void merge(Accumulator other, int[] otherGroups, int[] groups, int count) {
        Frequencies that = (Frequencies) other;
        Vector values = Vector.of(values().form());
        that.entriesOfGroups.forEachBatch(otherGroups, groups, count, (entries, targets, size) -> {
            values.gather(that.values(), entries, size);
            findEntries(values, targets, size);
            for (int i = 0; i < size; i++) {
                counts[entryOfRow[i]] += that.counts[entries[i]];
            }
        });
    }

    private void findEntries(Vector values, int[] groups, int count) {
        groupColumn.reset(count);
        for (int i = 0; i < count; i++) {
            groupColumn.values()[i] = groups[i];
        }
        if (entryOfRow.length < count) {
            entryOfRow = new int[Math.min(2 * count, Batch.MAX_ROWS)];
        }
        int known = table.keys().rowCount();
        table.number(new Vector[] {groupColumn, values}, count, entryOfRow);
        int entryCount = table.keys().rowCount();
        for (int entry = known; entry < entryCount; entry++) {
            entriesOfGroups.append((int) ((LongVector) table.keys().column(0)).values()[entry]);
        }
        if (counts.length < entryCount) {
            counts = Arrays.copyOf(counts, 2 * entryCount);
        }
    }

    private Vector values() {
        return table.keys().column(1);
    }

    @Override
    public void finish(int firstGroup, int count, Vector target) {
        target.reset(count);
        for (int i = 0; i < count; i++) {
            IntArrayList entries = new IntArrayList();
            entriesOfGroups.list(firstGroup + i, entries);
            summary.write(entries.toIntArray(), values(), counts, target, i);
        }
    }

    @Override
    public long retainedBytes() {
        return table.retainedBytes() + entriesOfGroups.retainedBytes() + 8L * counts.length;
    }
}
