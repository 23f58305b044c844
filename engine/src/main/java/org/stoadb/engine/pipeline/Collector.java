package org.stoadb.engine.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

/** Copies all the rows of a pipeline into memory, in order. No array grows: each batch is copied, and then joined. */
public final class Collector implements Sink {
    private static final int MAX_ROWS = 1 << 30;
    private static final int PARALLEL_COPY_ROWS = 32_768;
    private static final int PIECE_OVERHEAD_BYTES = 128;

    private final List<DataType> types;
    private final Reservation memory;
    private final @Nullable Overflow overflow;
    private final Deque<Piece> pieces = new ArrayDeque<>();
    private @Nullable Sink diversion;
    private int morsel;

    private record Piece(int morsel, RowBuffer rows) {}

    /** Where the rows go instead if they turn out not to fit. */
    public interface Overflow {
        /** Counts that many more rows and bytes, and says whether all so far are too many. Once so, always so. */
        boolean isNeededAfter(int rowCount, long byteCount);

        Sink newSink();
    }

    private Collector(List<DataType> types, Reservation memory, @Nullable Overflow overflow) {
        this.types = types;
        this.memory = memory;
        this.overflow = overflow;
    }

    /** The rows count against the budget, under the given purpose, until the context closes. */
    public static RowBuffer collect(Pipeline pipeline, QueryContext context, String purpose) {
        return requireNonNull(collect(pipeline, context, purpose, null));
    }

    /** Returns null if the rows went, all of them and in no order, to the overflow. */
    public static @Nullable RowBuffer collect(
            Pipeline pipeline, QueryContext context, String purpose, @Nullable Overflow overflow) {
        List<Collector> collectors =
                pipeline.drain(context, () -> new Collector(pipeline.types(), context.reserve(purpose), overflow));
        if (overflow != null && collectors.stream().anyMatch(collector -> collector.diversion != null)) {
            collectors.forEach(collector -> collector.divert(overflow));
            return null;
        }
        List<Piece> pieces = new ArrayList<>();
        collectors.forEach(collector -> pieces.addAll(collector.pieces));
        if (pieces.size() == 1) {
            return pieces.get(0).rows();
        }
        pieces.sort(Comparator.comparingInt(Piece::morsel));
        Reservation memory = context.reserve(purpose);
        memory.resize(
                pieces.stream().mapToLong(piece -> piece.rows().retainedBytes()).sum());
        RowBuffer all = concatenate(pipeline.types(), pieces, context);
        collectors.forEach(collector -> collector.memory.release());
        memory.resize(all.retainedBytes());
        return all;
    }

    private static RowBuffer concatenate(List<DataType> types, List<Piece> pieces, QueryContext context) {
        long rowCount =
                pieces.stream().mapToLong(piece -> piece.rows().rowCount()).sum();
        if (rowCount > MAX_ROWS) {
            throw SqlState.LIMIT_EXCEEDED.error("an intermediate result has more than " + MAX_ROWS + " rows");
        }
        RowBuffer all = new RowBuffer(types);
        context.inParallelIf(
                rowCount >= PARALLEL_COPY_ROWS,
                types.size(),
                column -> concatenate(pieces, column, (int) rowCount, all.column(column)));
        return new RowBuffer(types, all.columns(), (int) rowCount);
    }

    private static void concatenate(List<Piece> pieces, int column, int rowCount, Vector target) {
        if (target instanceof BytesVector text) {
            text.ensureByteCapacity(pieces.stream()
                    .mapToLong(piece -> ((BytesVector) piece.rows().column(column)).ownedBytes())
                    .sum());
        }
        int at = 0;
        for (Piece piece : pieces) {
            target.append(at, piece.rows().column(column), 0, piece.rows().rowCount());
            // Only now, so that coded text makes room for codes alone.
            target.ensureCapacity(rowCount);
            at += piece.rows().rowCount();
        }
    }

    @Override
    public void startMorsel(int number) {
        morsel = number;
    }

    @Override
    public void accept(Batch batch) {
        if (diversion != null) {
            diversion.accept(batch);
            return;
        }
        RowBuffer rows = new RowBuffer(types);
        rows.append(batch);
        pieces.add(new Piece(morsel, rows));
        memory.grow(bytesOf(rows));
        if (overflow != null && overflow.isNeededAfter(rows.rowCount(), bytesOf(rows))) {
            divert(overflow);
        }
    }

    private void divert(Overflow target) {
        diversion = diversion == null ? target.newSink() : diversion;
        for (Piece piece; (piece = pieces.poll()) != null; ) {
            memory.grow(-bytesOf(piece.rows()));
            diversion.accept(piece.rows().asBatch());
        }
    }

    private long bytesOf(RowBuffer rows) {
        return rows.retainedBytes() + PIECE_OVERHEAD_BYTES * (types.size() + 1L);
    }
}
