package org.stoadb.jdbc;

import static java.sql.ResultSet.CONCUR_READ_ONLY;
import static java.sql.ResultSet.TYPE_FORWARD_ONLY;
import static java.sql.ResultSet.TYPE_SCROLL_INSENSITIVE;

import java.sql.Array;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.sql.Struct;
import java.util.Arrays;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.stoadb.error.SqlState;
import org.stoadb.jdbc.base.AbstractConnection;
import org.stoadb.jdbc.base.SqlExceptions;
import org.stoadb.jdbc.metadata.StoaDatabaseMetaData;
import org.stoadb.sql.Returning;
import org.stoadb.sql.Session;
import org.stoadb.sql.setting.Setting;
import org.stoadb.type.DataType;

/** A session, which {@code unwrap(Session.class)} gives. */
final class StoaConnection extends AbstractConnection {
    private final String url;
    private final Session session;
    private final AtomicInteger savepointCount = new AtomicInteger();

    StoaConnection(String url, Session session) {
        this.url = url;
        this.session = session;
    }

    Session session() throws SQLException {
        checkOpen();
        return session;
    }

    @Override
    public Statement createStatement(int type, int concurrency) throws SQLException {
        checkOpen();
        return new StoaStatement(this, scrolls(type, concurrency));
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int type, int concurrency) throws SQLException {
        return new StoaPreparedStatement(this, scrolls(type, concurrency), sql, Returning.NOTHING);
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int keys) throws SQLException {
        return new StoaPreparedStatement(this, false, sql, StoaStatement.returning(keys));
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int[] keyPositions) throws SQLException {
        return new StoaPreparedStatement(this, false, sql, Returning.positions(keyPositions));
    }

    @Override
    public PreparedStatement prepareStatement(String sql, String[] keyNames) throws SQLException {
        return new StoaPreparedStatement(this, false, sql, Returning.names(keyNames));
    }

    private static boolean scrolls(int type, int concurrency) throws SQLException {
        if (concurrency != CONCUR_READ_ONLY || (type != TYPE_FORWARD_ONLY && type != TYPE_SCROLL_INSENSITIVE)) {
            throw unsupported("a result set that makes or sees changes");
        }
        return type == TYPE_SCROLL_INSENSITIVE;
    }

    @Override
    public boolean getAutoCommit() throws SQLException {
        return session().autoCommit();
    }

    @Override
    public void setAutoCommit(boolean autoCommit) throws SQLException {
        SqlExceptions.run(() -> session.setAutoCommit(autoCommit));
    }

    @Override
    public void commit() throws SQLException {
        checkTransactional();
        SqlExceptions.run(session::commit);
    }

    @Override
    public void rollback() throws SQLException {
        checkTransactional();
        SqlExceptions.run(session::rollback);
    }

    @Override
    public Savepoint setSavepoint() throws SQLException {
        return set(new StoaSavepoint(savepointCount.incrementAndGet(), null));
    }

    @Override
    public Savepoint setSavepoint(String name) throws SQLException {
        return set(new StoaSavepoint(savepointCount.incrementAndGet(), name));
    }

    private Savepoint set(Savepoint savepoint) throws SQLException {
        SqlExceptions.run(() -> session.setSavepoint(savepoint));
        return savepoint;
    }

    @Override
    public void rollback(Savepoint savepoint) throws SQLException {
        SqlExceptions.run(() -> session.rollbackTo(savepoint));
    }

    @Override
    public void releaseSavepoint(Savepoint savepoint) throws SQLException {
        SqlExceptions.run(() -> session.release(savepoint));
    }

    private void checkTransactional() throws SQLException {
        if (getAutoCommit() && !session.inTransaction()) {
            throw SqlExceptions.of(
                    SqlState.INVALID_TRANSACTION_STATE,
                    "each statement has already been committed; call setAutoCommit(false) first");
        }
    }

    @Override
    public boolean isReadOnly() throws SQLException {
        return Boolean.parseBoolean(session().get(Setting.READ_ONLY));
    }

    /** Pools turn it off unasked, so that is no error where the URL has turned it on for good. */
    @Override
    public void setReadOnly(boolean readOnly) throws SQLException {
        SqlExceptions.run(
                () -> session.set(Setting.READ_ONLY, String.valueOf(readOnly || session.wasOpenedReadOnly())));
    }

    @Override
    public String getSchema() throws SQLException {
        return session().get(Setting.SCHEMA);
    }

    @Override
    public void setSchema(String schema) throws SQLException {
        SqlExceptions.run(() -> session.set(Setting.SCHEMA, schema));
    }

    @Override
    public DatabaseMetaData getMetaData() throws SQLException {
        checkOpen();
        return new StoaDatabaseMetaData(this, url);
    }

    @Override
    public Array createArrayOf(String elementType, Object[] elements) throws SQLException {
        DataType type = SqlExceptions.call(() -> session.typeNamed(elementType));
        return new StoaArray(type, Arrays.asList(elements.clone()));
    }

    @Override
    public Struct createStruct(String typeName, Object[] attributes) throws SQLException {
        return SqlExceptions.call(() -> new StoaStruct(session.typeNamed(typeName), Arrays.asList(attributes.clone())));
    }

    @Override
    public boolean isWrapperFor(Class<?> type) {
        return type == Session.class || super.isWrapperFor(type);
    }

    @Override
    public <T> T unwrap(Class<T> type) throws SQLException {
        return type == Session.class ? type.cast(session()) : super.unwrap(type);
    }

    @Override
    public boolean isValid(int timeoutSeconds) throws SQLException {
        notNegative("timeout", timeoutSeconds);
        return !isClosed();
    }

    @Override
    public boolean isClosed() {
        return session.isClosed();
    }

    @Override
    protected void checkOpen() throws SQLException {
        if (isClosed()) {
            throw SqlExceptions.of(SqlState.CONNECTION_CLOSED, "the connection is closed");
        }
    }

    @Override
    public void abort(Executor executor) {
        session.cancel();
        executor.execute(session::close);
    }

    @Override
    public void close() throws SQLException {
        SqlExceptions.run(session::close);
    }
}
