package org.stoadb.engine.batch;

import org.stoadb.vector.Vector;

/**
 * Up to {@link #MAX_ROWS} rows. Columns are fetched or computed when first asked for, so work is spent only on the rows
 * and columns that some operator reaches. A batch and its vectors belong to their producer: read them before asking for
 * the next batch, and never write to them.
 */
public interface Batch {
    int MAX_ROWS = 2048;

    int rowCount();

    Vector column(int index);

    /** Fills the target with the listed rows of a column, which ascend and may repeat. */
    default void gather(int column, int[] rows, int count, Vector target) {
        target.gather(column(column), rows, count);
    }

    /** A batch of vectors that are already filled. */
    static Batch of(int rowCount, Vector... columns) {
        return new Batch() {
            @Override
            public int rowCount() {
                return rowCount;
            }

            @Override
            public Vector column(int index) {
                return columns[index];
            }
        };
    }
}
