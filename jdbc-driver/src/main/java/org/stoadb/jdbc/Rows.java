package org.stoadb.jdbc;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.jdbc.base.SqlExceptions;
import org.stoadb.sql.Result;
import org.stoadb.type.DataType.Field;
import org.stoadb.vector.Vector;

/** The batches of a result, up to a statement's row limit. Rows that scroll come as a single batch. */
final class Rows {
    private final Result result;
    private final Run run;
    private final boolean scrollable;
    private long rowsLeft;
    private @Nullable Batch current;
    private @Nullable Batch ahead;

    /** A limit of 0 is none. */
    Rows(Result result, Run run, long limit, boolean scrollable) {
        this.result = result;
        this.run = run;
        this.scrollable = scrollable;
        this.rowsLeft = limit == 0 ? Long.MAX_VALUE : limit;
    }

    List<Field> columns() {
        return result.columns();
    }

    boolean scrollable() {
        return scrollable;
    }

    /** Fetches ahead, which spoils the current batch. */
    boolean hasNext() throws SQLException {
        if (ahead == null && rowsLeft > 0) {
            Batch batch = run.call(() -> scrollable ? result.remaining(rowsLeft) : result.next());
            ahead = batch == null || batch.rowCount() <= rowsLeft ? batch : firstRows(batch, (int) rowsLeft);
            rowsLeft = ahead == null ? 0 : rowsLeft - ahead.rowCount();
        }
        return ahead != null;
    }

    private Batch firstRows(Batch batch, int count) {
        Vector[] vectors = new Vector[columns().size()];
        Arrays.setAll(vectors, batch::column);
        return Batch.of(count, vectors);
    }

    /** The next batch, or null at the end. */
    @Nullable
    Batch next() throws SQLException {
        if (!hasNext()) {
            close();
        }
        current = ahead;
        ahead = null;
        return current;
    }

    /** Replaces the current batch with a copy of its last row. */
    Batch keepLastRow() {
        Batch batch = requireNonNull(current);
        RowBuffer copy = new RowBuffer(columns().stream().map(Field::type).toList());
        copy.append(batch, batch.rowCount() - 1, 1);
        current = copy.asBatch();
        return current;
    }

    void close() throws SQLException {
        SqlExceptions.run(result::close);
    }
}
