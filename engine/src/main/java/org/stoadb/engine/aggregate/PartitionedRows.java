package org.stoadb.engine.aggregate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.key.KeyHashes;
import org.stoadb.engine.key.Partitions;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/**
 * Input rows put aside by the hash of their keys. They gather in a buffer that fits the cache, which is then copied to
 * a page in the order of the partitions, so that memory is written once and in sequence.
 */
final class PartitionedRows {
    private static final int BATCHES_PER_PAGE = 16;

    private final Grouping grouping;
    private final QueryContext context;
    private final Reservation memory;
    /** The input columns that the grouping reads, in order; only they are kept. */
    private final int[] usedColumns;

    private final List<DataType> usedTypes;
    private final RowBuffer pending;
    private final long[] hashes;
    private final List<Page> pages = new ArrayList<>();

    private record Page(RowBuffer rows, int[] starts) {}

    PartitionedRows(Grouping grouping, QueryContext context) {
        this.grouping = grouping;
        this.context = context;
        this.memory = context.reserve(Grouping.PURPOSE);
        TreeSet<Integer> used = new TreeSet<>(grouping.keys());
        for (AggregateCall call : grouping.calls()) {
            used.addAll(call.arguments());
            used.add(call.filter());
        }
        used.remove(AggregateCall.NO_FILTER);
        this.usedColumns = used.stream().mapToInt(Integer::intValue).toArray();
        this.usedTypes = used.stream().map(grouping.inputTypes()::get).toList();
        this.pending = new RowBuffer(usedTypes);
        this.hashes = new long[BATCHES_PER_PAGE * context.settings().batchRows() + Batch.MAX_ROWS];
    }

    void add(Batch batch) {
        Vector[] columns = Arrays.stream(usedColumns).mapToObj(batch::column).toArray(Vector[]::new);
        pending.append(Batch.of(batch.rowCount(), columns));
        if (pending.rowCount() > hashes.length - Batch.MAX_ROWS) {
            flush();
        }
    }

    /** Moves the buffered rows to a page. Must be called after the last {@link #add}. */
    void flush() {
        int count = pending.rowCount();
        KeyHashes.hash(grouping.keysOf(asInput(pending.asBatch())), 0, count, hashes);
        Partitions partitions = Partitions.ofHashes(hashes, count, Partitions.MAX_COUNT, context);
        RowBuffer rows = new RowBuffer(usedTypes);
        rows.append(pending.asBatch(), partitions.rows(), count);
        pending.clear();
        memory.grow(rows.retainedBytes());
        pages.add(new Page(rows, partitions.starts()));
    }

    /** Adds the rows of one partition to a table. Threads may take different partitions at once. */
    void take(int partition, GroupTable table) {
        RowBuffer piece = new RowBuffer(usedTypes);
        for (Page page : pages) {
            for (int from = page.starts()[partition], to = page.starts()[partition + 1]; from < to; ) {
                int count = Math.min(to - from, Batch.MAX_ROWS - piece.rowCount());
                piece.append(page.rows().asBatch(), from, count);
                from += count;
                if (piece.rowCount() == Batch.MAX_ROWS) {
                    pour(piece, table);
                }
            }
        }
        if (piece.rowCount() > 0) {
            pour(piece, table);
        }
    }

    void release() {
        memory.release();
    }

    private void pour(RowBuffer piece, GroupTable table) {
        context.checkCancelled();
        table.add(asInput(piece.asBatch()));
        piece.clear();
    }

    private Batch asInput(Batch used) {
        Vector[] columns = new Vector[grouping.inputTypes().size()];
        for (int i = 0; i < usedColumns.length; i++) {
            columns[usedColumns[i]] = used.column(i);
        }
        return Batch.of(used.rowCount(), columns);
    }
}
