package org.stoadb.sql;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.csv.CsvScan;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.ResultStream;
import org.stoadb.sql.statement.Outcome;
import org.stoadb.type.DataType.Field;
import org.stoadb.vector.Vector;

/** What a statement gives: rows that stream, or a count of changed rows. Close it to free what it holds. */
public final class Result implements AutoCloseable {
    private final List<Field> columns;
    private final long[] changedRowCounts;
    private final Supplier<List<String>> notices;
    private @Nullable Batch first;
    private volatile @Nullable Streaming rest;

    private record Streaming(ResultStream batches, QueryContext context) {}

    private Result(List<Field> columns, long[] changedRowCounts, Supplier<List<String>> notices) {
        this.columns = columns;
        this.changedRowCounts = changedRowCounts;
        this.notices = notices;
    }

    /** Takes over the context. It computes the first batch, so that most errors come from running the statement. */
    static Result of(List<Field> columns, Outcome outcome, QueryContext context) {
        Result result = new Result(columns, outcome.changedRowCounts(), CsvScan.receipts(context));
        Pipeline rows = outcome.rows();
        if (rows == null) {
            context.close();
        } else {
            result.rest = new Streaming(new ResultStream(rows, context), context);
            result.first = result.next();
        }
        return result;
    }

    /** A result of rows of Java objects, which belongs to no database. */
    public static Result of(List<Field> columns, List<? extends List<?>> rows) {
        Result result = new Result(columns, new long[0], List::of);
        result.first = rows.isEmpty() ? null : Outcome.buffer(columns, rows).asBatch();
        return result;
    }

    public boolean hasRows() {
        return !columns.isEmpty();
    }

    /** Empty if the statement gives no rows. */
    public List<Field> columns() {
        return columns;
    }

    /** The next batch, never empty and valid until the next call; or null at the end. */
    public @Nullable Batch next() {
        Batch batch = first;
        first = null;
        Streaming stream = rest;
        return batch != null || stream == null ? batch : Failures.guard(() -> read(stream));
    }

    private @Nullable Batch read(Streaming stream) {
        try {
            stream.context().checkCancelled();
            Batch batch = stream.batches().next();
            if (batch == null) {
                stream.context().checkCancelled();
                rest = null;
                stream.context().close();
                return null;
            }
            // Columns are lazy, and any error in computing them belongs to this call.
            Vector[] vectors = new Vector[columns.size()];
            Arrays.setAll(vectors, batch::column);
            stream.context().checkCancelled();
            return Batch.of(batch.rowCount(), vectors);
        } catch (RuntimeException | Error e) {
            stream.context().fail(e);
            stream.context().close();
            throw e;
        }
    }

    /** The rest of the rows, or at least that many, in one batch of any length; or null if none is left. */
    public @Nullable Batch remaining(long wanted) {
        return Failures.guard(() -> {
            Streaming stream = rest;
            RowBuffer rows = new RowBuffer(columns.stream().map(Field::type).toList());
            Reservation memory = stream == null ? null : stream.context().reserve("a result that is held whole");
            for (Batch batch; rows.rowCount() < wanted && (batch = next()) != null; ) {
                rows.append(batch);
                if (memory != null) {
                    memory.resize(rows.retainedBytes());
                }
            }
            return rows.rowCount() == 0 ? null : rows.asBatch();
        });
    }

    public long changedRowCount() {
        return Arrays.stream(changedRowCounts).sum();
    }

    /** A count for each run of a batch. */
    public long[] changedRowCounts() {
        return changedRowCounts.clone();
    }

    /** What the user should be told besides, such as an import's receipt. Its counts grow as rows are read. */
    public List<String> notices() {
        return notices.get();
    }

    /** Stops the work on rows not yet read, from any thread. Reading on then fails, and does not seem to end. */
    @Override
    public void close() {
        Streaming stream = rest;
        if (stream != null) {
            stream.context().cancel("the result was closed");
            Failures.guard(stream.context()::close);
        }
    }
}
