package org.stoadb.engine.join;

import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;

/** One thread's search for the build rows that match each probe row, short of the join's residual. */
public interface Candidates {
    int NO_ROW = JoinIndex.NO_ROW;

    RowBuffer buildRows();

    /** Whether a probe row can have more than one. */
    boolean mayBeSeveral();

    /** Writes the probe rows that have any, and the first build row of each; returns how many there are. */
    int find(Batch probe, int[] probeRows, int[] firstRows);

    /** The one after a given one, for a row of the batch last searched; or {@link #NO_ROW}. */
    int next(int probeRow, int buildRow);
}
