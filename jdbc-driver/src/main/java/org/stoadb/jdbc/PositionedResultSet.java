package org.stoadb.jdbc;

import java.sql.SQLException;
import java.sql.SQLWarning;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.error.SqlState;
import org.stoadb.jdbc.base.AbstractResultSet;
import org.stoadb.jdbc.base.SqlExceptions;

/** A result set's cursor: a row of the current batch, or the place just before or after it. */
abstract class PositionedResultSet extends AbstractResultSet {
    private final Rows rows;
    private long rowsPassed;
    private int batchRows;
    private int row = -1;
    private boolean started;
    private boolean lastBatch;
    private int fetchSize;

    PositionedResultSet(Rows rows) {
        this.rows = rows;
    }

    /** Makes the batch the one that getters read. */
    abstract void show(Batch batch);

    final int row() {
        return row;
    }

    @Override
    public final boolean next() throws SQLException {
        checkOpen();
        if (row + 1 < batchRows) {
            row++;
            return true;
        }
        row = batchRows;
        if (!fetch()) {
            return false;
        }
        row = 0;
        return true;
    }

    private boolean fetch() throws SQLException {
        started = true;
        Batch batch = lastBatch ? null : rows.next();
        lastBatch = batch == null || rows.scrollable();
        if (batch != null) {
            rowsPassed += batchRows;
            batchRows = batch.rowCount();
            show(batch);
        }
        return batch != null;
    }

    /** Fetches the first batch without moving, and returns whether there are any rows. */
    private boolean hasRows() throws SQLException {
        checkOpen();
        if (!started) {
            fetch();
        }
        return batchRows > 0;
    }

    private boolean onRow() {
        return row >= 0 && row < batchRows;
    }

    @Override
    public boolean absolute(int position) throws SQLException {
        int count = scrollableRows();
        return moveTo(position < 0 ? (long) count + position : position - 1L);
    }

    @Override
    public boolean relative(int distance) throws SQLException {
        scrollableRows();
        return moveTo((long) row + distance);
    }

    private int scrollableRows() throws SQLException {
        if (!rows.scrollable()) {
            throw SqlExceptions.of(
                    SqlState.INVALID_CURSOR_STATE,
                    "the result set only moves forward; ask for TYPE_SCROLL_INSENSITIVE when making the statement");
        }
        return hasRows() ? batchRows : 0;
    }

    private boolean moveTo(long target) {
        row = (int) Math.max(-1, Math.min(target, batchRows));
        return onRow();
    }

    // spotless:off
    @Override public boolean previous() throws SQLException { return relative(-1); }
    @Override public boolean first() throws SQLException { return absolute(1); }
    @Override public boolean last() throws SQLException { return absolute(-1); }
    @Override public void beforeFirst() throws SQLException { absolute(0); }
    @Override public void afterLast() throws SQLException { absolute(Integer.MAX_VALUE); }
    @Override public boolean isBeforeFirst() throws SQLException { return hasRows() && row < 0; }
    @Override public boolean isAfterLast() throws SQLException { return hasRows() && row == batchRows; }
    @Override public boolean isFirst() throws SQLException { return getRow() == 1; }
    @Override public int getType() { return rows.scrollable() ? TYPE_SCROLL_INSENSITIVE : TYPE_FORWARD_ONLY; }
    @Override public int getHoldability() { return HOLD_CURSORS_OVER_COMMIT; }
    @Override public int getFetchDirection() { return FETCH_FORWARD; }
    @Override public void setFetchDirection(int direction) throws SQLException { checkOpen(); }
    @Override public int getFetchSize() { return fetchSize; }
    @Override public void setFetchSize(int size) throws SQLException { fetchSize = (int) notNegative("fetch size", size); }
    @Override public @Nullable SQLWarning getWarnings() throws SQLException { checkOpen(); return null; }
    @Override public void clearWarnings() throws SQLException { checkOpen(); }
    // spotless:on

    @Override
    public boolean isLast() throws SQLException {
        if (!hasRows() || row != batchRows - 1) {
            return false;
        } else if (!lastBatch) {
            // Looking ahead overwrites the vectors, so the current row moves to vectors of its own.
            show(rows.keepLastRow());
            rowsPassed += row;
            row = 0;
            batchRows = 1;
            return !rows.hasNext();
        }
        return true;
    }

    @Override
    public int getRow() throws SQLException {
        checkOpen();
        return onRow() ? (int) Math.min(rowsPassed + row + 1, Integer.MAX_VALUE) : 0;
    }

    final void checkOnRow() throws SQLException {
        if (!onRow() || isClosed()) {
            checkOpen();
            throw SqlExceptions.of(
                    SqlState.INVALID_CURSOR_STATE,
                    row < 0 ? "there is no current row; call next() first" : "there is no current row: all were read");
        }
    }

    final void checkOpen() throws SQLException {
        if (isClosed()) {
            throw SqlExceptions.of(SqlState.INVALID_CURSOR_STATE, "the result set is closed");
        }
    }

    final void closeRows() throws SQLException {
        rows.close();
    }
}
