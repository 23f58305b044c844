package org.stoadb.engine.join;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.key.Partitions;

/**
 * Finds the first build row of each key's code. Rows of one key are chained. Partitions are disjoint in their codes, so
 * threads fill them without locks.
 */
abstract sealed class JoinIndex permits DenseIndex, HashIndex {
    static final int NO_ROW = -1;

    private final int rowCount;
    /** Each row's successor plus one; allocated when a key first repeats. */
    private volatile int @Nullable [] successors;

    JoinIndex(int rowCount) {
        this.rowCount = rowCount;
    }

    /** The partition of a build row's code. */
    abstract byte partitionOf(long code);

    /** Readies the index for {@link #insert}; called for every partition before {@link #seal}. */
    void reserve(long[] codes, Partitions partitions, int partition) {}

    void seal() {}

    abstract void insert(long[] codes, Partitions partitions, int partition);

    /** Writes the probe rows whose codes are present and the first build row of each; returns how many there are. */
    abstract int find(long[] codes, int count, int[] probeRows, int[] firstRows);

    /** Each build row's next row of the same key, plus one; or null if no key repeats. */
    final int @Nullable [] successors() {
        return successors;
    }

    final void chain(int row, int successor) {
        int[] chains = successors;
        if (chains == null) {
            chains = allocateChains();
        }
        chains[row] = successor + 1;
    }

    private synchronized int[] allocateChains() {
        int[] chains = successors;
        if (chains == null) {
            chains = new int[rowCount];
            successors = chains;
        }
        return chains;
    }
}
