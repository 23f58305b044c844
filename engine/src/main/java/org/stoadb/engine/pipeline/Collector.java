package org.stoadb.engine.pipeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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
    private final List<Piece> pieces = new ArrayList<>();
    private int morsel;

    private record Piece(int morsel, RowBuffer rows) {}

    private Collector(List<DataType> types, Reservation memory) {
        this.types = types;
        this.memory = memory;
    }

    /** The rows count against the budget, under the given purpose, until the run ends. */
    public static RowBuffer collect(Pipeline pipeline, QueryContext context, String purpose) {
        List<Collector> collectors =
                pipeline.drain(context, () -> new Collector(pipeline.types(), context.reserve(purpose)));
        List<Piece> pieces = new ArrayList<>();
        collectors.forEach(collector -> pieces.addAll(collector.pieces));
        if (pieces.size() == 1) {
            return pieces.get(0).rows();
        }
        pieces.sort(Comparator.comparingInt(Piece::morsel));
        RowBuffer all = concatenate(pipeline.types(), pieces, context);
        collectors.forEach(collector -> collector.memory.release());
        context.reserve(purpose).resize(all.retainedBytes());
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
        RowBuffer rows = new RowBuffer(types);
        rows.append(batch);
        memory.grow(rows.retainedBytes() + PIECE_OVERHEAD_BYTES * (types.size() + 1L));
        pieces.add(new Piece(morsel, rows));
    }
}
