package org.stoadb.engine.scan;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.LazyBatch;
import org.stoadb.engine.batch.Selection;
import org.stoadb.engine.table.RowGroup;
import org.stoadb.jit.Outline;
import org.stoadb.storage.encoding.ChunkReader;
import org.stoadb.storage.statistics.ChunkStatistics;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Rows of one row group, whose chunks are opened and decoded only as far as operators ask. */
final class ChunkBatch extends LazyBatch {
    private final List<Integer> columns;
    private final @Nullable ChunkReader[] readers;
    private final Selection scratch = new Selection();
    private @Nullable RowGroup rowGroup;
    private int firstRow;
    private int @Nullable [] listedRows;

    ChunkBatch(Scan scan) {
        super(scan.types());
        this.columns = scan.columns();
        this.readers = new ChunkReader[columns.size()];
    }

    @SuppressWarnings("ReferenceEquality")
    void moveTo(RowGroup next) {
        if (next != rowGroup) {
            rowGroup = next;
            for (ChunkReader reader : readers) {
                if (reader != null) {
                    reader.recycle();
                }
            }
            Arrays.fill(readers, null);
        }
    }

    ChunkReader reader(int column) {
        ChunkReader reader = readers[column];
        if (reader == null) {
            reader = Outline.get(() -> requireNonNull(rowGroup).open(columns.get(column)));
            readers[column] = reader;
        }
        return reader;
    }

    ChunkStatistics statistics(int column) {
        return requireNonNull(rowGroup).statistics(columns.get(column));
    }

    Batch showRange(int from, int count) {
        firstRow = from;
        listedRows = null;
        begin(count);
        return this;
    }

    /** Shows the listed rows, which ascend without repeats. */
    Batch showRows(int[] rows, int count) {
        showRange(rows[0], count);
        if (rows[count - 1] - rows[0] >= count) {
            listedRows = rows;
        }
        return this;
    }

    @Override
    protected void load(int column, Vector target) {
        if (listedRows != null) {
            fetch(column, listedRows, rowCount(), target);
        } else if (columns.get(column) == Scan.ROW_ID) {
            load(column, new Selection().all(rowCount()), rowCount(), target);
        } else {
            reader(column).read(firstRow, rowCount(), target);
        }
    }

    @Override
    protected void load(int column, int[] rows, int count, Vector target) {
        int[] inChunk =
                listedRows == null ? scratch.shift(firstRow, rows, count) : scratch.compose(listedRows, rows, count);
        fetch(column, inChunk, count, target);
    }

    private void fetch(int column, int[] rows, int count, Vector target) {
        if (columns.get(column) != Scan.ROW_ID) {
            reader(column).gather(rows, count, target);
            return;
        }
        target.reset(count);
        long firstRowId = requireNonNull(rowGroup).firstRowId();
        for (int i = 0; i < count; i++) {
            ((LongVector) target).values()[i] = firstRowId + rows[i];
        }
    }
}
