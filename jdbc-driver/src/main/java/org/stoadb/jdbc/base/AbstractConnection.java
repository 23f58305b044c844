package org.stoadb.jdbc.base;

import static java.sql.ResultSet.CONCUR_READ_ONLY;
import static java.sql.ResultSet.HOLD_CURSORS_OVER_COMMIT;
import static java.sql.ResultSet.TYPE_FORWARD_ONLY;

import java.sql.Blob;
import java.sql.CallableStatement;
import java.sql.Clob;
import java.sql.Connection;
import java.sql.NClob;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.SQLXML;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The parts of a connection that hold no state. */
public abstract class AbstractConnection extends JdbcObject implements Connection {
    protected abstract void checkOpen() throws SQLException;

    // spotless:off
    @Override public Statement createStatement() throws SQLException { return createStatement(TYPE_FORWARD_ONLY, CONCUR_READ_ONLY); }
    @Override public Statement createStatement(int type, int concurrency, int holdability) throws SQLException { return createStatement(type, concurrency); }
    @Override public PreparedStatement prepareStatement(String sql) throws SQLException { return prepareStatement(sql, TYPE_FORWARD_ONLY, CONCUR_READ_ONLY); }
    @Override public PreparedStatement prepareStatement(String sql, int type, int concurrency, int holdability) throws SQLException { return prepareStatement(sql, type, concurrency); }

    // Settings that have one value here. Asking for another is no error, as tools do it unasked.
    @Override public int getTransactionIsolation() throws SQLException { checkOpen(); return TRANSACTION_SERIALIZABLE; }
    @Override public void setTransactionIsolation(int level) throws SQLException { checkOpen(); }
    @Override public int getHoldability() throws SQLException { checkOpen(); return HOLD_CURSORS_OVER_COMMIT; }
    @Override public void setHoldability(int holdability) throws SQLException { checkOpen(); }
    @Override public @Nullable String getCatalog() throws SQLException { checkOpen(); return null; }
    @Override public void setCatalog(String catalog) throws SQLException { checkOpen(); }
    @Override public int getNetworkTimeout() throws SQLException { checkOpen(); return 0; }
    @Override public void setNetworkTimeout(Executor executor, int millis) throws SQLException { checkOpen(); }
    @Override public @Nullable SQLWarning getWarnings() throws SQLException { checkOpen(); return null; }
    @Override public void clearWarnings() throws SQLException { checkOpen(); }
    @Override public Map<String, Class<?>> getTypeMap() throws SQLException { checkOpen(); return new HashMap<>(); }
    @Override public Properties getClientInfo() throws SQLException { checkOpen(); return new Properties(); }
    @Override public @Nullable String getClientInfo(String name) throws SQLException { checkOpen(); return null; }
    @Override public void setClientInfo(Properties properties) {}
    @Override public void setClientInfo(String name, String value) {}
    @Override public String nativeSQL(String sql) throws SQLException { checkOpen(); return sql; }

    @Override public CallableStatement prepareCall(String sql) throws SQLException { throw unsupported("calling a procedure"); }
    @Override public CallableStatement prepareCall(String sql, int type, int concurrency) throws SQLException { throw unsupported("calling a procedure"); }
    @Override public CallableStatement prepareCall(String sql, int type, int concurrency, int holdability) throws SQLException { throw unsupported("calling a procedure"); }
    @Override public void setTypeMap(Map<String, Class<?>> types) throws SQLException { throw unsupported("a type map"); }
    @Override public Blob createBlob() throws SQLException { throw unsupported("createBlob"); }
    @Override public Clob createClob() throws SQLException { throw unsupported("createClob"); }
    @Override public NClob createNClob() throws SQLException { throw unsupported("createNClob"); }
    @Override public SQLXML createSQLXML() throws SQLException { throw unsupported("SQLXML"); }
    // spotless:on
}
