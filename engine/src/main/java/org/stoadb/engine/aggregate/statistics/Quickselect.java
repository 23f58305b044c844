package org.stoadb.engine.aggregate.statistics;

import java.util.concurrent.ThreadLocalRandom;

/** Finds the values of ascending ranks in an array, which it rearranges, in linear time on average for any input. */
final class Quickselect {
    private final long[] values;
    private final int size;
    /** No value before this index is greater than one from it on. */
    private int settled;

    Quickselect(long[] values, int size) {
        this.values = values;
        this.size = size;
    }

    /** The rank must be above any asked for before. */
    long select(int rank) {
        int low = settled;
        int high = size;
        settled = rank + 1;
        while (rank > low) {
            long pivot = values[ThreadLocalRandom.current().nextInt(low, high)];
            int split = pivot == Long.MIN_VALUE ? low : partition(low, high, pivot - 1);
            if (split == low) {
                split = partition(low, high, pivot);
                if (rank < split) {
                    return pivot;
                }
            }
            low = rank < split ? low : split;
            high = rank < split ? split : high;
        }
        return bringLeastForward(low, high);
    }

    /** Moves the values up to a bound to the front, without a branch to mispredict, and returns where they end. */
    private int partition(int from, int to, long bound) {
        int split = from;
        for (int i = from; i < to; i++) {
            long value = values[i];
            values[i] = values[split];
            values[split] = value;
            split += value <= bound ? 1 : 0;
        }
        return split;
    }

    private long bringLeastForward(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long value = values[i];
            if (value < values[from]) {
                values[i] = values[from];
                values[from] = value;
            }
        }
        return values[from];
    }
}
