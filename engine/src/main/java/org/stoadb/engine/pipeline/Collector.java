package org.stoadb.engine.pipeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** Copies all the rows of a pipeline into memory, in order. */
public final class Collector implements Sink {
    private static final int MAX_ROWS = 1 << 30;
    private static final int PARALLEL_COPY_ROWS = 16_384;

    private final RowBuffer rows;
    private final Reservation memory;
    private final List<Piece> pieces = new ArrayList<>();
    private int morsel;
    private int morselStart;

    private record Piece(int morsel, RowBuffer rows, int from, int count) {}

    private Collector(List<DataType> types, Reservation memory) {
        this.rows = new RowBuffer(types);
        this.memory = memory;
    }

    /** The rows count against the budget, under the given purpose, until the run ends. */
    public static RowBuffer collect(Pipeline pipeline, QueryContext context, String purpose) {
        List<Collector> collectors =
                pipeline.drain(context, () -> new Collector(pipeline.types(), context.reserve(purpose)));
        List<Piece> pieces = new ArrayList<>();
        long rowCount = 0;
        for (Collector collector : collectors) {
            pieces.addAll(collector.pieces);
            rowCount += collector.rows.rowCount();
        }
        checkLimit(rowCount);
        for (Collector collector : collectors) {
            if (collector.rows.rowCount() == rowCount) {
                return collector.rows;
            }
        }
        pieces.sort(Comparator.comparingInt(Piece::morsel));
        RowBuffer all = concatenate(pipeline.types(), pieces, (int) rowCount, context);
        collectors.forEach(collector -> collector.memory.release());
        context.reserve(purpose).resize(all.retainedBytes());
        return all;
    }

    private static RowBuffer concatenate(List<DataType> types, List<Piece> pieces, int rowCount, QueryContext context) {
        Vector[] columns = new Vector[types.size()];
        context.inParallelIf(rowCount >= PARALLEL_COPY_ROWS, columns.length, column -> {
            Vector vector = Vector.of(types.get(column).form());
            vector.reset(rowCount);
            int at = 0;
            for (Piece piece : pieces) {
                vector.append(at, piece.rows().column(column), piece.from(), piece.count());
                at += piece.count();
            }
            columns[column] = vector;
        });
        return new RowBuffer(types, columns, rowCount);
    }

    private static void checkLimit(long rowCount) {
        if (rowCount > MAX_ROWS) {
            throw SqlState.LIMIT_EXCEEDED.error("an intermediate result has more than " + MAX_ROWS + " rows");
        }
    }

    @Override
    public void startMorsel(int number) {
        morsel = number;
        morselStart = rows.rowCount();
    }

    @Override
    public void accept(Batch batch) {
        checkLimit(rows.rowCount());
        rows.append(batch);
        memory.resize(rows.retainedBytes());
    }

    @Override
    public void endMorsel() {
        if (rows.rowCount() > morselStart) {
            pieces.add(new Piece(morsel, rows, morselStart, rows.rowCount() - morselStart));
        }
    }
}
