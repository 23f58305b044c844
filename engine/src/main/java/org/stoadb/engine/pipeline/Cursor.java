package org.stoadb.engine.pipeline;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;

/**
 * One thread's way through a {@link Stage}: claim a morsel, read its batches to the end, claim another. A cursor may be
 * dropped at any point, and may pass from one thread to another between calls.
 */
public interface Cursor {
    int NO_MORSEL = -1;

    /**
     * Takes a morsel that no other cursor has. Morsels are numbered from 0 without gaps, in row order, and are claimed
     * in that order.
     *
     * @return its number, or {@link #NO_MORSEL} when none is left
     */
    int claim();

    /** The morsel's next batch, never empty and valid until the next call; or null at the morsel's end. */
    @Nullable
    Batch next();
}
