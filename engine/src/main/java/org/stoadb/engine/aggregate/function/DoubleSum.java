package org.stoadb.engine.aggregate.function;

import java.util.Arrays;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Vector;

final class DoubleSum implements Sum {
    private double[] sums = {};

    @Override
    public void resize(int capacity) {
        sums = Arrays.copyOf(sums, capacity);
    }

    @Override
    public void add(Vector[] arguments, Groups groups) {
        double[] values = ((DoubleVector) arguments[0]).values();
        if (groups.groupCount() == 1) {
            sums[0] = total(sums[0], values, groups.rowCount());
        } else if (groups.fitLanes()) {
            double[] lanes = new double[Groups.LANE_SLOTS];
            addToGroups(lanes, values, groups.lanes(), groups.rowCount());
            for (int slot = 0; slot < groups.groupCount() * Groups.LANES; slot++) {
                sums[slot / Groups.LANES] += lanes[slot];
            }
        } else {
            addToGroups(sums, values, groups.ids(), groups.rowCount());
        }
    }

    private static double total(double start, double[] values, int count) {
        double total = start;
        for (int i = 0; i < count; i++) {
            total += values[i];
        }
        return total;
    }

    private static void addToGroups(double[] sums, double[] values, int[] ids, int count) {
        for (int i = 0; i < count; i++) {
            sums[ids[i]] += values[i];
        }
    }

    @Override
    public void merge(Accumulator other, int[] otherGroups, int[] groups, int count) {
        double[] others = ((DoubleSum) other).sums;
        for (int i = 0; i < count; i++) {
            sums[groups[i]] += others[otherGroups[i]];
        }
    }

    @Override
    public void finish(int firstGroup, int count, Vector target) {
        target.reset(count);
        System.arraycopy(sums, firstGroup, ((DoubleVector) target).values(), 0, count);
    }

    @Override
    public double dividedBy(int group, long count) {
        return sums[group] / count;
    }

    @Override
    public long retainedBytes() {
        return 8L * sums.length;
    }
}
