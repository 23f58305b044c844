package org.stoadb.engine.sort;

import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.SelectedBatch;
import org.stoadb.engine.batch.Selection;
import org.stoadb.engine.pipeline.Cursor;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.ResultStream;
import org.stoadb.engine.pipeline.Stage;
import org.stoadb.type.DataType;

/** A slice of the input's rows, in their order. The input stops as soon as the slice is complete. */
public record Limit(Plan input, Slice slice) implements Plan {
    @Override
    public List<DataType> types() {
        return input.types();
    }

    @Override
    public List<Plan> inputs() {
        return List.of(input);
    }

    @Override
    public String describe() {
        return "Limit " + slice;
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        long start = slice.start(context);
        long end = slice.end(context);
        return start == end ? Pipeline.empty(types()) : between(context.start(input), start, end, context);
    }

    static Pipeline between(Pipeline rows, long start, long end, QueryContext context) {
        return Pipeline.of(
                rows.types(), Stage.ofMorsels(1, morsels -> new SliceCursor(morsels, rows, start, end, context)));
    }

    private static final class SliceCursor implements Cursor {
        private final IntSupplier morsels;
        private final ResultStream stream;
        private final SelectedBatch part;
        private final Selection selection = new Selection();
        private final long start;
        private final long end;
        private long position;

        SliceCursor(IntSupplier morsels, Pipeline rows, long start, long end, QueryContext context) {
            this.morsels = morsels;
            this.stream = new ResultStream(rows, context);
            this.part = new SelectedBatch(rows.types());
            this.start = start;
            this.end = end;
        }

        @Override
        public int claim() {
            return morsels.getAsInt();
        }

        @Override
        public @Nullable Batch next() {
            for (Batch batch; position < end && (batch = stream.next()) != null; ) {
                long from = Math.max(0, start - position);
                long to = Math.min(batch.rowCount(), end - position);
                position += batch.rowCount();
                if (from < to) {
                    return range(batch, (int) from, (int) (to - from));
                }
            }
            stream.close();
            return null;
        }

        private Batch range(Batch batch, int from, int count) {
            return part.narrow(batch, Selection.listRange(from, count, selection.withRoomFor(count)), count);
        }
    }
}
