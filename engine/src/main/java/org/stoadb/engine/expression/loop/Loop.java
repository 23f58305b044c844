package org.stoadb.engine.expression.loop;

import org.jspecify.annotations.Nullable;

/** A compiled loop. It has no state, so all queries and threads share it, and with it the JIT's work. */
public interface Loop {
    /**
     * Runs the body for each row, and returns the sum of its results if it gives an int.
     *
     * @param skipped the rows to leave out; read only by a loop made to skip
     */
    int run(@Nullable Object[] inputs, boolean @Nullable [] skipped, int rowCount);
}
