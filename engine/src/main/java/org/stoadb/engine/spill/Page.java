package org.stoadb.engine.spill;

import org.stoadb.engine.batch.RowBuffer;

/** Rows in the order of their partitions. Threads may read it at once. */
sealed interface Page permits Page.InMemory, SpilledPage {
    void appendPartition(int partition, RowBuffer target);

    /** {@code starts} has each partition's first row, and then the row count. */
    record InMemory(RowBuffer rows, int[] starts) implements Page {
        @Override
        public void appendPartition(int partition, RowBuffer target) {
            if (starts[partition + 1] > starts[partition]) {
                target.append(rows.asBatch(), starts[partition], starts[partition + 1] - starts[partition]);
            }
        }
    }
}
