package org.stoadb.engine.aggregate.collecting;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.stoadb.engine.aggregate.function.Accumulator;
import org.stoadb.engine.aggregate.function.Groups;
import org.stoadb.engine.aggregate.function.Holistic;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.batch.SideBySide;
import org.stoadb.engine.sort.RowSorter;
import org.stoadb.engine.sort.SortKey;
import org.stoadb.type.DataType;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** An accumulator that keeps all its rows, and makes each group's result from them once they are sorted. */
public abstract class GroupedRows implements Holistic {
    private final List<SortKey> order;
    private final RowBuffer stored;
    private final Chains rowsOfGroups = new Chains();

    /** Rows that tie in the order stay in the order in which they were added. */
    protected GroupedRows(List<DataType> types, List<SortKey> order) {
        this.order = order;
        this.stored = new RowBuffer(types);
    }

    /** Fills the target with the results of groups whose rows lie from {@code starts[i]} to {@code starts[i + 1]}. */
    protected abstract void finish(RowBuffer rows, int[] starts, int count, Vector target);

    @Override
    public final void finish(int firstGroup, int count, Vector target) {
        IntArrayList listed = new IntArrayList();
        int[] starts = new int[count + 1];
        for (int i = 0; i < count; i++) {
            rowsOfGroups.list(firstGroup + i, listed);
            starts[i + 1] = listed.size();
        }
        RowBuffer rows = select(stored, listed.elements(), listed.size());
        finish(order.isEmpty() ? rows : sortWithinGroups(rows, starts), starts, count, target);
    }

    private RowBuffer sortWithinGroups(RowBuffer rows, int[] starts) {
        int count = rows.rowCount();
        LongVector groups = new LongVector();
        groups.reset(count);
        for (int group = 0; group < starts.length - 1; group++) {
            Arrays.fill(groups.values(), starts[group], starts[group + 1], group);
        }
        int width = rows.types().size();
        List<SortKey> keys = new ArrayList<>(List.of(SortKey.ascending(width)));
        keys.addAll(order);
        try (RowSorter sorter = new RowSorter(keys)) {
            return select(rows, sorter.sort(new SideBySide(rows.asBatch(), width, Batch.of(count, groups))), count);
        }
    }

    private static RowBuffer select(RowBuffer source, int[] rows, int count) {
        RowBuffer selected = new RowBuffer(source.types());
        selected.append(source.asBatch(), rows, count);
        return selected;
    }

    @Override
    public final void resize(int capacity) {
        rowsOfGroups.resize(capacity);
    }

    @Override
    public final void add(Vector[] arguments, Groups groups) {
        stored.append(Batch.of(groups.rowCount(), arguments));
        link(groups.ids(), groups.rowCount());
    }

    @Override
    public final void merge(Accumulator other, int[] otherGroups, int[] groups, int count) {
        GroupedRows that = (GroupedRows) other;
        that.rowsOfGroups.forEachBatch(otherGroups, groups, count, (rows, targets, size) -> {
            stored.append(that.stored.asBatch(), rows, size);
            link(targets, size);
        });
    }

    private void link(int[] groups, int count) {
        for (int i = 0; i < count; i++) {
            rowsOfGroups.append(groups[i]);
        }
    }

    @Override
    public final long retainedBytes() {
        return stored.retainedBytes() + rowsOfGroups.retainedBytes();
    }
}
