package org.stoadb.jdbc.base;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;

/** The parts of a statement that follow from others, or are only hints. */
public abstract class AbstractStatement extends JdbcObject implements Statement {
    private int fetchSize;
    private boolean poolable;

    protected abstract void checkOpen() throws SQLException;

    protected static int narrow(long count) {
        return (int) Math.min(count, Integer.MAX_VALUE);
    }

    @Override
    public int[] executeBatch() throws SQLException {
        return Arrays.stream(executeLargeBatch())
                .mapToInt(AbstractStatement::narrow)
                .toArray();
    }

    // spotless:off
    @Override public boolean execute(String sql) throws SQLException { return execute(sql, NO_GENERATED_KEYS); }
    @Override public long executeLargeUpdate(String sql) throws SQLException { return executeLargeUpdate(sql, NO_GENERATED_KEYS); }
    @Override public int executeUpdate(String sql) throws SQLException { return narrow(executeLargeUpdate(sql)); }
    @Override public int executeUpdate(String sql, int keys) throws SQLException { return narrow(executeLargeUpdate(sql, keys)); }
    @Override public int executeUpdate(String sql, int[] keys) throws SQLException { return narrow(executeLargeUpdate(sql, keys)); }
    @Override public int executeUpdate(String sql, String[] keys) throws SQLException { return narrow(executeLargeUpdate(sql, keys)); }
    @Override public int getUpdateCount() throws SQLException { return narrow(getLargeUpdateCount()); }
    @Override public int getMaxRows() throws SQLException { return narrow(getLargeMaxRows()); }
    @Override public void setMaxRows(int max) throws SQLException { setLargeMaxRows(max); }
    @Override public boolean getMoreResults() throws SQLException { return getMoreResults(CLOSE_CURRENT_RESULT); }

    // Hints, which change nothing here.
    @Override public int getFetchSize() throws SQLException { checkOpen(); return fetchSize; }
    @Override public void setFetchSize(int rows) throws SQLException { checkOpen(); fetchSize = (int) notNegative("fetch size", rows); }
    @Override public int getFetchDirection() throws SQLException { checkOpen(); return ResultSet.FETCH_FORWARD; }
    @Override public void setFetchDirection(int direction) throws SQLException { checkOpen(); }
    @Override public boolean isPoolable() throws SQLException { checkOpen(); return poolable; }
    @Override public void setPoolable(boolean wanted) throws SQLException { checkOpen(); poolable = wanted; }
    @Override public int getMaxFieldSize() throws SQLException { checkOpen(); return 0; }
    @Override public void setMaxFieldSize(int max) throws SQLException { checkOpen(); }
    @Override public void setEscapeProcessing(boolean enable) throws SQLException { checkOpen(); }
    @Override public void setCursorName(String name) throws SQLException { checkOpen(); }
    @Override public int getResultSetConcurrency() throws SQLException { checkOpen(); return ResultSet.CONCUR_READ_ONLY; }
    @Override public int getResultSetHoldability() throws SQLException { checkOpen(); return ResultSet.HOLD_CURSORS_OVER_COMMIT; }
    // spotless:on
}
