package org.stoadb.engine.pipeline;

import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RangeBatch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.type.DataType;

/** Pipelines over rows that lie ready in memory and are known by number. */
public final class Ranges {
    private static final int BATCHES_PER_MORSEL = 4;

    /** One thread's access to the rows. */
    public interface Reader {
        /** Some or all of a range of rows, or null for none. */
        @Nullable
        Batch read(int firstRow, int count);
    }

    private Ranges() {}

    public static Pipeline of(RowBuffer rows, QueryContext context) {
        return of(rows.types(), rows.rowCount(), context, () -> new RangeBatch(rows)::show);
    }

    public static Pipeline of(List<DataType> types, int rowCount, QueryContext context, Supplier<Reader> readers) {
        int batchRows = context.settings().batchRows();
        int morselRows = batchRows * BATCHES_PER_MORSEL;
        int morselCount = (int) ((rowCount + morselRows - 1L) / morselRows);
        return Pipeline.of(
                types,
                Stage.ofMorsels(morselCount, morsels -> new RangeCursor(morsels, readers.get(), rowCount, batchRows)));
    }

    private static final class RangeCursor implements Cursor {
        private final IntSupplier morsels;
        private final Reader reader;
        private final int rowCount;
        private final int batchRows;
        private int position;
        private int end;

        RangeCursor(IntSupplier morsels, Reader reader, int rowCount, int batchRows) {
            this.morsels = morsels;
            this.reader = reader;
            this.rowCount = rowCount;
            this.batchRows = batchRows;
        }

        @Override
        public int claim() {
            int morsel = morsels.getAsInt();
            if (morsel != NO_MORSEL) {
                position = morsel * batchRows * BATCHES_PER_MORSEL;
                end = position + Math.min(rowCount - position, batchRows * BATCHES_PER_MORSEL);
            }
            return morsel;
        }

        @Override
        public @Nullable Batch next() {
            Batch batch = null;
            while (batch == null && position < end) {
                int count = Math.min(batchRows, end - position);
                batch = reader.read(position, count);
                position += count;
            }
            return batch;
        }
    }
}
