package org.stoadb.engine.aggregate;

import java.util.Arrays;
import java.util.List;
import org.stoadb.engine.aggregate.function.Accumulator;
import org.stoadb.engine.aggregate.function.Groups;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.SelectedBatch;
import org.stoadb.engine.batch.Selection;
import org.stoadb.jit.Outline;
import org.stoadb.type.DataType;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Runs one call's accumulator: keeps from it the rows that do not count, and makes the results of empty groups NULL. */
final class CallState {
    private final AggregateCall call;
    private final Vector[] arguments;
    private final SelectedBatch filtered;
    private final SelectedBatch withValues;
    private final Selection filteredRows = new Selection();
    private final Selection filteredIds = new Selection();
    private final Selection valueRows = new Selection();
    private final Selection valueIds = new Selection();
    private Accumulator accumulator;
    private int capacity;

    /** A group begins with a row, so until a row is left out none is empty, and this stays empty instead. */
    private boolean[] reached = {};

    CallState(AggregateCall call, List<DataType> inputTypes) {
        this.call = call;
        this.arguments = new Vector[call.arguments().size()];
        this.filtered = new SelectedBatch(inputTypes);
        this.withValues = new SelectedBatch(inputTypes);
        this.accumulator = call.function().accumulators().get();
    }

    void resize(int newCapacity) {
        capacity = newCapacity;
        accumulator.resize(capacity);
        if (tracksGroups()) {
            reached = Arrays.copyOf(reached, capacity);
        }
    }

    /** Forgets all groups, and makes room for that many. */
    void clear(int newCapacity) {
        capacity = newCapacity;
        accumulator = call.function().accumulators().get();
        accumulator.resize(capacity);
        reached = new boolean[0];
    }

    /** From now on, groups other than the first {@code reachedGroups} may be empty. */
    void trackGroups(int reachedGroups) {
        if (!tracksGroups() && call.function().nullIfEmpty()) {
            reached = new boolean[capacity];
            Arrays.fill(reached, 0, reachedGroups, true);
        }
    }

    /** Adds a batch, before which there were {@code earlierGroups} groups. */
    void add(Batch input, Groups inputGroups, int earlierGroups) {
        Batch batch = input;
        int[] ids = inputGroups.ids();
        if (call.filter() != AggregateCall.NO_FILTER) {
            int[] rows = filteredRows.withRoomFor(batch.rowCount());
            int count = selectTrue((LongVector) batch.column(call.filter()), batch.rowCount(), rows);
            ids = filteredIds.compose(ids, rows, count);
            batch = filtered.narrow(batch, rows, count);
        }
        if (batch.rowCount() > 0 && mayHaveSkippedNulls(batch)) {
            int[] rows = valueRows.all(batch.rowCount());
            int count = selectWithValues(batch, rows);
            ids = valueIds.compose(ids, rows, count);
            batch = withValues.narrow(batch, rows, count);
        }
        int count = batch.rowCount();
        if (count < input.rowCount()) {
            trackGroups(earlierGroups);
        }
        if (count > 0) {
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = batch.column(call.arguments().get(i));
            }
            Groups groups = count == input.rowCount() ? inputGroups : new Groups(ids, count, inputGroups.groupCount());
            Outline.run(() -> accumulator.add(arguments, groups));
            noteReached(ids, inputGroups.groupCount() == 1 ? 1 : count);
        }
    }

    void merge(CallState other, int[] otherGroups, int[] groups, int count, int earlierGroups) {
        accumulator.merge(other.accumulator, otherGroups, groups, count);
        if (!other.tracksGroups()) {
            noteReached(groups, count);
            return;
        }
        trackGroups(earlierGroups);
        for (int i = 0; i < count; i++) {
            reached[groups[i]] |= other.reached[otherGroups[i]];
        }
    }

    void finish(int firstGroup, int count, Vector target) {
        accumulator.finish(firstGroup, count, target);
        for (int i = 0; tracksGroups() && i < count; i++) {
            if (!reached[firstGroup + i]) {
                target.setNull(i);
            }
        }
    }

    long retainedBytes() {
        return accumulator.retainedBytes() + reached.length;
    }

    private boolean tracksGroups() {
        return reached.length > 0;
    }

    private void noteReached(int[] ids, int count) {
        for (int i = 0; tracksGroups() && i < count; i++) {
            reached[ids[i]] = true;
        }
    }

    private boolean mayHaveSkippedNulls(Batch batch) {
        for (int i = 0; i < call.function().argumentsThatMustHaveValues(); i++) {
            if (batch.column(call.arguments().get(i)).nulls() != null) {
                return true;
            }
        }
        return false;
    }

    private int selectWithValues(Batch batch, int[] rows) {
        int count = batch.rowCount();
        for (int i = 0; i < call.function().argumentsThatMustHaveValues(); i++) {
            count = Selection.dropNulls(batch.column(call.arguments().get(i)), rows, count);
        }
        return count;
    }

    private static int selectTrue(LongVector condition, int count, int[] rows) {
        long[] values = condition.values();
        int kept = 0;
        for (int row = 0; row < count; row++) {
            rows[kept] = row;
            kept += (int) values[row] & 1;
        }
        return Selection.dropNulls(condition, rows, kept);
    }
}
