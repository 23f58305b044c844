package org.stoadb.engine.aggregate.statistics;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.stoadb.engine.aggregate.function.Accumulator;
import org.stoadb.engine.aggregate.function.Groups;
import org.stoadb.engine.aggregate.function.OrderStatistic;
import org.stoadb.type.Doubles;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** A quantile of longs or doubles: each group keeps an array of order keys, in which the ranks are selected. */
final class NumberQuantile implements OrderStatistic {
    private static final long[] NO_KEYS = {};
    private static final int BYTES_PER_GROUP = 32;

    private final Quantile quantile;
    private long[][] keys = {};
    private int[] sizes = {};
    private double[] fractions = {};
    private long keyCapacity;

    NumberQuantile(Quantile quantile) {
        this.quantile = quantile;
    }

    @Override
    public void resize(int capacity) {
        keys = Arrays.copyOf(keys, capacity);
        Arrays.fill(keys, sizes.length, capacity, NO_KEYS);
        sizes = Arrays.copyOf(sizes, capacity);
        fractions = Arrays.copyOf(fractions, capacity);
    }

    @Override
    public void add(Vector[] arguments, Groups groups) {
        int[] ids = groups.ids();
        Vector values = arguments[0];
        for (int i = 0; i < groups.rowCount(); i++) {
            int group = ids[i];
            int size = sizes[group]++;
            if (size == keys[group].length) {
                grow(group, size + 1);
                fractions[group] = Quantile.fraction(arguments, i);
            }
            keys[group][size] = values instanceof DoubleVector doubles
                    ? Doubles.orderKey(doubles.values()[i])
                    : ((LongVector) values).values()[i];
        }
    }

    @Override
    public void merge(Accumulator other, int[] otherGroups, int[] groups, int count) {
        NumberQuantile that = (NumberQuantile) other;
        for (int i = 0; i < count; i++) {
            int group = groups[i];
            int added = that.sizes[otherGroups[i]];
            if (added > 0) {
                grow(group, Math.addExact(sizes[group], added));
                System.arraycopy(that.keys[otherGroups[i]], 0, keys[group], sizes[group], added);
                sizes[group] += added;
                fractions[group] = that.fractions[otherGroups[i]];
            }
        }
    }

    private void grow(int group, int size) {
        int length = keys[group].length;
        if (size > length) {
            keys[group] = Arrays.copyOf(keys[group], Math.max(size, 2 * length + 2));
            keyCapacity += keys[group].length - length;
        }
    }

    @Override
    public void finish(int firstGroup, int count, Vector target) {
        target.reset(count);
        Vector chosen = Vector.of(target.form());
        chosen.reset(2);
        for (int i = 0, group = firstGroup; i < count; i++, group++) {
            if (sizes[group] == 0) {
                target.setNull(i);
                continue;
            }
            Quickselect selection = new Quickselect(keys[group], sizes[group]);
            IntUnaryOperator rowOfRank = rank -> put(chosen, rank % 2, selection.select(rank));
            quantile.compute(fractions[group], chosen, sizes[group], rowOfRank, target, i);
        }
    }

    private static int put(Vector vector, int row, long key) {
        if (vector instanceof DoubleVector doubles) {
            doubles.values()[row] = Doubles.fromOrderKey(key);
        } else {
            ((LongVector) vector).values()[row] = key;
        }
        return row;
    }

    @Override
    public void computeFromRanks(Vector[] arguments, int size, IntUnaryOperator rowOfRank, Vector target, int row) {
        quantile.compute(arguments, size, rowOfRank, target, row);
    }

    @Override
    public long retainedBytes() {
        return (long) BYTES_PER_GROUP * sizes.length + Long.BYTES * keyCapacity;
    }
}
