package org.stoadb.engine.aggregate.function;

import java.util.Arrays;
import org.stoadb.error.SqlState;
import org.stoadb.type.Int128;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.Vector;

/** Sums the length, the months and the days of intervals apart. */
final class IntervalSum implements Accumulator {
    private long[] lengths = {};
    private int[] months = {};
    private int[] days = {};

    @Override
    public void resize(int capacity) {
        lengths = Arrays.copyOf(lengths, capacity);
        months = Arrays.copyOf(months, capacity);
        days = Arrays.copyOf(days, capacity);
    }

    @Override
    public void add(Vector[] arguments, Groups groups) {
        for (int i = 0; i < groups.rowCount(); i++) {
            addTo(groups.ids()[i], ((Int128Vector) arguments[0]).get(i));
        }
    }

    private void addTo(int group, Int128 interval) {
        try {
            lengths[group] = Math.addExact(lengths[group], interval.high());
            months[group] = Math.addExact(months[group], (int) (interval.low() >> 32));
            days[group] = Math.addExact(days[group], (int) interval.low());
        } catch (ArithmeticException e) {
            throw SqlState.DATETIME_OVERFLOW.error("overflow: a sum does not fit INTERVAL", e);
        }
    }

    private Int128 total(int group) {
        return new Int128(lengths[group], (long) months[group] << 32 | Integer.toUnsignedLong(days[group]));
    }

    @Override
    public void merge(Accumulator other, int[] otherGroups, int[] groups, int count) {
        for (int i = 0; i < count; i++) {
            addTo(groups[i], ((IntervalSum) other).total(otherGroups[i]));
        }
    }

    @Override
    public void finish(int firstGroup, int count, Vector target) {
        target.reset(count);
        for (int i = 0; i < count; i++) {
            ((Int128Vector) target).set(i, total(firstGroup + i));
        }
    }

    @Override
    public long retainedBytes() {
        return 16L * lengths.length;
    }
}
