package org.stoadb.jdbc;

import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Literal;
import org.stoadb.error.SqlState;
import org.stoadb.jdbc.base.AbstractStatement;
import org.stoadb.jdbc.base.SqlExceptions;
import org.stoadb.sql.Prepared;
import org.stoadb.sql.Result;
import org.stoadb.sql.Returning;
import org.stoadb.sql.Script;
import org.stoadb.sql.Session;

/** Runs text that holds one statement or several, and hands out their results in turn. */
sealed class StoaStatement extends AbstractStatement permits StoaPreparedStatement {
    private static final String WARNING = "01000";

    /** What the caller can take from a statement. */
    enum Wanted {
        ROWS,
        COUNT,
        EITHER
    }

    /** One statement's rows, or else its count. */
    private record Answer(@Nullable StoaResultSet rows, long count) {
        static final Answer NONE = new Answer(null, -1);
    }

    private final StoaConnection connection;
    private final boolean scrollable;
    private final List<String> batch = new ArrayList<>();
    // Concurrent, since another thread may close the statement while it runs.
    private final Queue<Answer> answers = new ConcurrentLinkedQueue<>();
    private final Queue<StoaResultSet> openResults = new ConcurrentLinkedQueue<>();
    private @Nullable StoaResultSet generatedKeys;
    private @Nullable SQLWarning warnings;
    private long maxRows;
    private int timeoutSeconds;
    private boolean closeOnCompletion;
    private volatile @Nullable Run running;
    private volatile boolean closed;

    StoaStatement(StoaConnection connection, boolean scrollable) {
        this.connection = connection;
        this.scrollable = scrollable;
    }

    static Returning returning(int keys) {
        return keys == RETURN_GENERATED_KEYS ? Returning.KEYS : Returning.NOTHING;
    }

    @Override
    public ResultSet executeQuery(String sql) throws SQLException {
        executeText(sql, Returning.NOTHING, Wanted.ROWS);
        return lastRows();
    }

    @Override
    public long executeLargeUpdate(String sql, int keys) throws SQLException {
        return executeText(sql, returning(keys), Wanted.COUNT).totalCount();
    }

    @Override
    public long executeLargeUpdate(String sql, int[] keyPositions) throws SQLException {
        return executeText(sql, Returning.positions(keyPositions), Wanted.COUNT).totalCount();
    }

    @Override
    public long executeLargeUpdate(String sql, String[] keyNames) throws SQLException {
        return executeText(sql, Returning.names(keyNames), Wanted.COUNT).totalCount();
    }

    @Override
    public boolean execute(String sql, int keys) throws SQLException {
        return executeText(sql, returning(keys), Wanted.EITHER).getResultSet() != null;
    }

    @Override
    public boolean execute(String sql, int[] keyPositions) throws SQLException {
        return executeText(sql, Returning.positions(keyPositions), Wanted.EITHER)
                        .getResultSet()
                != null;
    }

    @Override
    public boolean execute(String sql, String[] keyNames) throws SQLException {
        return executeText(sql, Returning.names(keyNames), Wanted.EITHER).getResultSet() != null;
    }

    /** Runs each statement of the text. Only the last must give what is wanted. */
    StoaStatement executeText(String sql, Returning keys, Wanted wanted) throws SQLException {
        Run run = begin();
        Session session = connection.session();
        List<Script.Statement> statements = Script.split(sql);
        if (statements.isEmpty() && wanted == Wanted.ROWS) {
            throw SqlExceptions.of(SqlState.SYNTAX_ERROR, "the text holds no statement");
        }
        for (int i = 0; i < statements.size(); i++) {
            // A lone statement keeps what comes before it, so that errors give its true lines.
            String text = statements.size() == 1 ? sql : statements.get(i).sql();
            Prepared prepared = run.call(() -> session.prepare(text, keys));
            runOne(run, prepared, List.of(), i == statements.size() - 1 ? wanted : Wanted.EITHER);
        }
        return this;
    }

    /** Drops what the previous execution left. */
    final Run begin() throws SQLException {
        checkOpen();
        closeResults();
        answers.clear();
        generatedKeys = null;
        warnings = null;
        Run run = new Run(timeoutSeconds);
        running = run;
        return run;
    }

    final void runOne(Run run, Prepared prepared, List<Literal> parameters, Wanted wanted) throws SQLException {
        check(prepared, wanted);
        accept(run, prepared, run.call(() -> prepared.execute(parameters, run.cancellation())));
    }

    static void check(Prepared prepared, Wanted wanted) throws SQLException {
        if (wanted == Wanted.ROWS && !prepared.returnsRows()) {
            throw SqlExceptions.of(
                    SqlState.NO_ROWS_TO_RETURN, "the statement gives no rows; use execute or executeUpdate");
        } else if (wanted == Wanted.COUNT && prepared.returnsRows()) {
            throw SqlExceptions.of(SqlState.UNEXPECTED_ROWS, "the statement gives rows; use execute or executeQuery");
        }
    }

    final void accept(Run run, Prepared prepared, Result result) throws SQLException {
        for (String notice : result.notices()) {
            SQLWarning warning = new SQLWarning(notice, WARNING);
            if (warnings == null) {
                warnings = warning;
            } else {
                warnings.setNextWarning(warning);
            }
        }
        if (prepared.returnsRows()) {
            answers.add(new Answer(open(run, result, maxRows), -1));
        } else {
            answers.add(new Answer(null, result.changedRowCount()));
            generatedKeys = result.hasRows() ? open(run, result, 0) : generatedKeys;
        }
    }

    private StoaResultSet open(Run run, Result result, long rowLimit) throws SQLException {
        StoaResultSet rows = new StoaResultSet(
                this,
                new Rows(result, run, rowLimit, scrollable),
                connection.session().timeZone());
        openResults.add(rows);
        return rows;
    }

    final ResultSet lastRows() throws SQLException {
        while (answers.size() > 1) {
            getMoreResults();
        }
        ResultSet rows = getResultSet();
        if (rows == null) {
            throw SqlExceptions.of(SqlState.CANCELLED, "the statement was closed while it ran");
        }
        return rows;
    }

    final long totalCount() {
        long total = 0;
        for (Answer answer : answers) {
            total += Math.max(0, answer.count());
        }
        return total;
    }

    @Override
    public void addBatch(String sql) throws SQLException {
        checkOpen();
        batch.add(sql);
    }

    @Override
    public void clearBatch() throws SQLException {
        checkOpen();
        batch.clear();
    }

    @Override
    public long[] executeLargeBatch() throws SQLException {
        List<String> statements = List.copyOf(batch);
        clearBatch();
        long[] counts = new long[statements.size()];
        for (int i = 0; i < counts.length; i++) {
            try {
                counts[i] = executeLargeUpdate(statements.get(i));
            } catch (SQLException e) {
                throw batchFailure(e, Arrays.copyOf(counts, i));
            }
        }
        return counts;
    }

    static BatchUpdateException batchFailure(SQLException cause, long[] counts) {
        BatchUpdateException failure =
                new BatchUpdateException(cause.getMessage(), cause.getSQLState(), 0, counts, cause);
        failure.setNextException(cause);
        return failure;
    }

    private Answer current() throws SQLException {
        checkOpen();
        Answer answer = answers.peek();
        return answer == null ? Answer.NONE : answer;
    }

    @Override
    public @Nullable ResultSet getResultSet() throws SQLException {
        return current().rows();
    }

    @Override
    public long getLargeUpdateCount() throws SQLException {
        return current().count();
    }

    @Override
    public boolean getMoreResults(int handling) throws SQLException {
        StoaResultSet passed = current().rows();
        answers.poll();
        if (handling == CLOSE_ALL_RESULTS) {
            for (StoaResultSet rows : openResults) {
                if (answers.stream().noneMatch(answer -> answer.rows() == rows)) {
                    discard(rows);
                }
            }
        } else if (handling == CLOSE_CURRENT_RESULT && passed != null) {
            discard(passed);
        }
        return getResultSet() != null;
    }

    @Override
    public ResultSet getGeneratedKeys() throws SQLException {
        checkOpen();
        return generatedKeys != null ? generatedKeys : open(new Run(0), Result.of(List.of(), List.of()), 0);
    }

    @Override
    public @Nullable SQLWarning getWarnings() throws SQLException {
        checkOpen();
        return warnings;
    }

    @Override
    public void clearWarnings() throws SQLException {
        checkOpen();
        warnings = null;
    }

    @Override
    public long getLargeMaxRows() throws SQLException {
        checkOpen();
        return maxRows;
    }

    @Override
    public void setLargeMaxRows(long max) throws SQLException {
        checkOpen();
        maxRows = notNegative("row limit", max);
    }

    @Override
    public int getQueryTimeout() throws SQLException {
        checkOpen();
        return timeoutSeconds;
    }

    @Override
    public void setQueryTimeout(int seconds) throws SQLException {
        checkOpen();
        timeoutSeconds = (int) notNegative("timeout", seconds);
    }

    @Override
    public int getResultSetType() throws SQLException {
        checkOpen();
        return scrollable ? ResultSet.TYPE_SCROLL_INSENSITIVE : ResultSet.TYPE_FORWARD_ONLY;
    }

    @Override
    public Connection getConnection() throws SQLException {
        checkOpen();
        return connection;
    }

    @Override
    public void cancel() throws SQLException {
        checkOpen();
        stop("the statement was cancelled");
    }

    private void stop(String reason) {
        Run run = running;
        if (run != null) {
            run.cancellation().cancel(reason);
        }
    }

    @Override
    public void closeOnCompletion() throws SQLException {
        checkOpen();
        closeOnCompletion = true;
    }

    @Override
    public boolean isCloseOnCompletion() throws SQLException {
        checkOpen();
        return closeOnCompletion;
    }

    /** Called when the user closes a result set. */
    final void complete(StoaResultSet rows) throws SQLException {
        if (openResults.remove(rows) && closeOnCompletion && openResults.isEmpty()) {
            close();
        }
    }

    private void discard(StoaResultSet rows) throws SQLException {
        openResults.remove(rows);
        rows.close();
    }

    private void closeResults() throws SQLException {
        for (StoaResultSet rows; (rows = openResults.poll()) != null; ) {
            rows.close();
        }
    }

    @Override
    public boolean isClosed() {
        return closed || connection.isClosed();
    }

    @Override
    protected final void checkOpen() throws SQLException {
        connection.checkOpen();
        if (closed) {
            throw SqlExceptions.of(SqlState.OUT_OF_SEQUENCE, "the statement is closed");
        }
    }

    @Override
    public void close() throws SQLException {
        closed = true;
        stop("the statement was closed");
        closeResults();
    }
}
