package org.stoadb.engine.spill;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.key.KeyHashes;
import org.stoadb.engine.key.Partitions;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Sink;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/**
 * One thread's rows, sorted into partitions by the hash of their keys. They gather in a buffer that fits the cache,
 * which is then copied to a page in the order of the partitions, so that memory is written once and in sequence. Once
 * memory is short, the pages go to a file.
 */
public final class PartitionedRows implements Sink {
    public static final int PARTITION_COUNT = Partitions.MAX_COUNT;

    private static final int BATCHES_PER_PAGE = 16;
    /** Pages are made small enough that all the threads' buffers take this fraction of the budget. */
    private static final int BUFFERS_PER_BUDGET = 32;

    private final List<DataType> types;
    private final List<Integer> keys;
    private final QueryContext context;
    private final Reservation memory;
    private final List<Page> pages = new ArrayList<>();
    private final long[] rowCounts = new long[PARTITION_COUNT];
    private RowBuffer pending;
    private long rowCount;
    private long byteCount;
    private @Nullable SpillFile file;

    public PartitionedRows(List<DataType> types, List<Integer> keys, String purpose, QueryContext context) {
        this.types = types;
        this.keys = keys;
        this.context = context;
        this.memory = context.reserve(purpose);
        this.pending = new RowBuffer(types);
    }

    @Override
    public void accept(Batch batch) {
        pending.append(batch);
        boolean tooLarge =
                pending.retainedBytes() > context.memoryLimitBytes() / BUFFERS_PER_BUDGET / context.threads();
        if (tooLarge
                || pending.rowCount() >= BATCHES_PER_PAGE * context.settings().batchRows()) {
            flush();
            if (tooLarge) {
                pending = new RowBuffer(types);
            }
        }
    }

    /** Moves the buffered rows to a page. Must be called after the last batch. */
    public void flush() {
        int count = pending.rowCount();
        if (count == 0) {
            return;
        }
        long[] hashes = new long[count];
        KeyHashes.hash(keys.stream().map(pending::column).toArray(Vector[]::new), 0, count, hashes);
        Partitions partitions = Partitions.ofHashes(hashes, count, PARTITION_COUNT, context);
        RowBuffer rows = new RowBuffer(types);
        rows.append(pending.asBatch(), partitions.rows(), count);
        pending.clear();
        for (int partition = 0; partition < PARTITION_COUNT; partition++) {
            rowCounts[partition] += partitions.end(partition) - partitions.start(partition);
        }
        rowCount += count;
        byteCount += rows.retainedBytes();
        keep(new Page.InMemory(rows, partitions.starts()));
    }

    private void keep(Page.InMemory page) {
        if (file != null) {
            pages.add(new SpilledPage(page, file));
        } else if (context.hasRoomFor(page.rows().retainedBytes())) {
            memory.grow(page.rows().retainedBytes());
            pages.add(page);
        } else {
            SpillFile opened = new SpillFile();
            context.onClose(opened::close);
            file = opened;
            pages.add(page);
            pages.replaceAll(held -> new SpilledPage((Page.InMemory) held, opened));
            memory.release();
        }
    }

    public long rowCount(int partition) {
        return rowCounts[partition];
    }

    /** About how much memory a partition takes. */
    public long byteCount(int partition) {
        return rowCount == 0 ? 0 : (long) ((double) byteCount * rowCounts[partition] / rowCount);
    }

    List<Page> pages() {
        return pages;
    }

    /** Frees the memory and the file, after which the rows cannot be read. */
    public void release() {
        pages.clear();
        memory.release();
        if (file != null) {
            file.close();
        }
    }
}
