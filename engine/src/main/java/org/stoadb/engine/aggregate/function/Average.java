package org.stoadb.engine.aggregate.function;

import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Vector;

final class Average implements Accumulator {
    private final Sum sums;
    private final Count counts = new Count();

    Average(Sum sums) {
        this.sums = sums;
    }

    @Override
    public void resize(int capacity) {
        sums.resize(capacity);
        counts.resize(capacity);
    }

    @Override
    public void add(Vector[] arguments, Groups groups) {
        sums.add(arguments, groups);
        counts.add(arguments, groups);
    }

    @Override
    public void merge(Accumulator other, int[] otherGroups, int[] groups, int count) {
        Average that = (Average) other;
        sums.merge(that.sums, otherGroups, groups, count);
        counts.merge(that.counts, otherGroups, groups, count);
    }

    @Override
    public void finish(int firstGroup, int count, Vector target) {
        target.reset(count);
        double[] means = ((DoubleVector) target).values();
        for (int i = 0; i < count; i++) {
            means[i] = sums.dividedBy(firstGroup + i, counts.of(firstGroup + i));
        }
    }

    @Override
    public long retainedBytes() {
        return sums.retainedBytes() + counts.retainedBytes();
    }
}
