package org.stoadb.engine.pipeline;

import org.jspecify.annotations.Nullable;
import org.stoadb.vector.ValueSet;

/** A test that a scan can apply to a column of longs: a join's keys, or a top-N's threshold. Threads share it. */
public interface ValueFilter {
    /** A test of decoded values. */
    interface Sieve {
        /** Writes the indexes of the values that may be wanted, and returns how many there are. */
        int select(long[] values, int count, int[] selected);
    }

    /** The values wanted, which exclude NULL and may shrink as the query runs; or null while any row is wanted. */
    @Nullable
    ValueSet values();

    /** A finer test for the members of {@link #values}, if there is one. */
    default @Nullable Sieve sieve() {
        return null;
    }
}
