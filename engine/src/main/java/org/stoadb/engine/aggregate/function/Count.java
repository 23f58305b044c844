package org.stoadb.engine.aggregate.function;

import java.util.Arrays;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

final class Count implements Accumulator {
    private long[] counts = {};

    long of(int group) {
        return counts[group];
    }

    @Override
    public void resize(int capacity) {
        counts = Arrays.copyOf(counts, capacity);
    }

    @Override
    public void add(Vector[] arguments, Groups groups) {
        if (groups.groupCount() == 1) {
            counts[0] += groups.rowCount();
        } else if (groups.fitLanes()) {
            int[] sizes = groups.laneSizes();
            for (int slot = 0; slot < groups.groupCount() * Groups.LANES; slot++) {
                counts[slot / Groups.LANES] += sizes[slot];
            }
        } else {
            increment(counts, groups.ids(), groups.rowCount());
        }
    }

    private static void increment(long[] counts, int[] ids, int count) {
        for (int i = 0; i < count; i++) {
            counts[ids[i]]++;
        }
    }

    @Override
    public void merge(Accumulator other, int[] otherGroups, int[] groups, int count) {
        long[] others = ((Count) other).counts;
        for (int i = 0; i < count; i++) {
            counts[groups[i]] += others[otherGroups[i]];
        }
    }

    @Override
    public void finish(int firstGroup, int count, Vector target) {
        target.reset(count);
        System.arraycopy(counts, firstGroup, ((LongVector) target).values(), 0, count);
    }

    @Override
    public long retainedBytes() {
        return 8L * counts.length;
    }
}
