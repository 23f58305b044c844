package org.stoadb.engine.pipeline;

import org.stoadb.engine.batch.Batch;

/** One thread's end of a pipeline. */
public interface Sink {
    /** Announces a morsel. Among all the sinks of a pipeline, the numbers run from 0 without gaps, in row order. */
    default void startMorsel(int morsel) {}

    /** Takes a batch, which is valid only during the call. */
    void accept(Batch batch);

    default void endMorsel() {}
}
