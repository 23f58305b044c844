package org.stoadb.engine.pipeline;

import org.jspecify.annotations.Nullable;
import org.stoadb.vector.ValueSet;

/** A test that a scan can apply to a column of longs: a join's keys, or a top-N's threshold. Threads share it. */
public interface ValueFilter {
    /** The values wanted, which exclude NULL and may shrink as the query runs; or null while any row is wanted. */
    @Nullable
    ValueSet values();
}
