package org.stoadb.engine.spill;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RangeBatch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.type.DataType;

/** One thread's way through partitions, which joins the pieces that many pages hold into whole batches. */
public final class PartitionReader {
    private final QueryContext context;
    private final RowBuffer rows;
    private final RangeBatch batch;
    private Iterator<Page> pages = Collections.emptyIterator();
    private int partition;
    private int position;

    public PartitionReader(List<DataType> types, QueryContext context) {
        this.context = context;
        this.rows = new RowBuffer(types);
        this.batch = new RangeBatch(rows);
    }

    /** Moves to a partition. The one before must have been read to its end. */
    public void open(PartitionedRows source, int number) {
        pages = source.pages().iterator();
        partition = number;
    }

    /** The partition's next batch, valid until the following call; or null at its end. */
    public @Nullable Batch next() {
        int batchRows = context.settings().batchRows();
        if (position == rows.rowCount()) {
            context.checkCancelled();
            rows.clear();
            position = 0;
            while (pages.hasNext() && rows.rowCount() <= batchRows * 3 / 4) {
                pages.next().appendPartition(partition, rows);
            }
        }
        int count = Math.min(batchRows, rows.rowCount() - position);
        position += count;
        return count == 0 ? null : batch.show(position - count, count);
    }
}
