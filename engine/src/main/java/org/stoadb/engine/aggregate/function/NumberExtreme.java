package org.stoadb.engine.aggregate.function;

import java.util.Arrays;
import org.stoadb.type.Doubles;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** The min or max of longs or doubles. All four are the greatest of a long key: inverting its bits reverses its order. */
final class NumberExtreme implements Accumulator {
    private final long inversion;
    private long[] keys = {};
    private long[] scratch = {};

    NumberExtreme(boolean greatest) {
        this.inversion = greatest ? 0 : -1;
    }

    @Override
    public void resize(int capacity) {
        int before = keys.length;
        keys = Arrays.copyOf(keys, capacity);
        Arrays.fill(keys, before, capacity, Long.MIN_VALUE);
    }

    @Override
    public void add(Vector[] arguments, Groups groups) {
        long[] values = arguments[0] instanceof LongVector longs
                ? longs.values()
                : orderKeys(((DoubleVector) arguments[0]).values(), groups.rowCount());
        if (groups.groupCount() == 1) {
            keys[0] = greatest(keys[0], values, groups.rowCount());
        } else {
            addToGroups(values, groups.ids(), groups.rowCount());
        }
    }

    private long[] orderKeys(double[] values, int count) {
        if (scratch.length < count) {
            scratch = new long[values.length];
        }
        for (int i = 0; i < count; i++) {
            scratch[i] = Doubles.orderKey(values[i]);
        }
        return scratch;
    }

    private long greatest(long start, long[] values, int count) {
        long greatest = start;
        for (int i = 0; i < count; i++) {
            greatest = Math.max(greatest, values[i] ^ inversion);
        }
        return greatest;
    }

    private void addToGroups(long[] values, int[] ids, int count) {
        for (int i = 0; i < count; i++) {
            keys[ids[i]] = Math.max(keys[ids[i]], values[i] ^ inversion);
        }
    }

    @Override
    public void merge(Accumulator other, int[] otherGroups, int[] groups, int count) {
        long[] others = ((NumberExtreme) other).keys;
        for (int i = 0; i < count; i++) {
            keys[groups[i]] = Math.max(keys[groups[i]], others[otherGroups[i]]);
        }
    }

    @Override
    public void finish(int firstGroup, int count, Vector target) {
        target.reset(count);
        for (int i = 0; i < count; i++) {
            long key = keys[firstGroup + i] ^ inversion;
            if (target instanceof LongVector longs) {
                longs.values()[i] = key;
            } else {
                ((DoubleVector) target).values()[i] = Doubles.fromOrderKey(key);
            }
        }
    }

    @Override
    public long retainedBytes() {
        return 8L * keys.length;
    }
}
