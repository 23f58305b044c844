package org.stoadb.jdbc;

import static java.util.Collections.nCopies;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.Date;
import java.sql.ParameterMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Literal;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.jdbc.base.ParameterSetters;
import org.stoadb.jdbc.base.SqlExceptions;
import org.stoadb.jdbc.metadata.StoaParameterMetaData;
import org.stoadb.jdbc.metadata.StoaResultSetMetaData;
import org.stoadb.sql.Prepared;
import org.stoadb.sql.Result;
import org.stoadb.sql.Returning;
import org.stoadb.sql.Session;
import org.stoadb.type.DataType;

/** One statement with parameters. A batch runs as one statement: wholly, or not at all. */
final class StoaPreparedStatement extends StoaStatement implements ParameterSetters {
    private final Session session;
    private final Prepared prepared;
    private final @Nullable Literal[] parameters;
    private @Nullable List<DataType> inferredTypes;
    private List<List<Literal>> parameterRows = new ArrayList<>();

    StoaPreparedStatement(StoaConnection connection, boolean scrollable, String sql, Returning keys)
            throws SQLException {
        super(connection, scrollable);
        this.session = connection.session();
        this.prepared = SqlExceptions.call(() -> session.prepare(sql, keys));
        this.parameters = new Literal[prepared.parameterCount()];
    }

    @Override
    public ResultSet executeQuery() throws SQLException {
        runOne(begin(), prepared, boundParameters(), Wanted.ROWS);
        return lastRows();
    }

    @Override
    public int executeUpdate() throws SQLException {
        return narrow(executeLargeUpdate());
    }

    @Override
    public long executeLargeUpdate() throws SQLException {
        runOne(begin(), prepared, boundParameters(), Wanted.COUNT);
        return totalCount();
    }

    @Override
    public boolean execute() throws SQLException {
        runOne(begin(), prepared, boundParameters(), Wanted.EITHER);
        return prepared.returnsRows();
    }

    @Override
    public void addBatch() throws SQLException {
        checkOpen();
        parameterRows.add(boundParameters());
    }

    @Override
    public void clearBatch() throws SQLException {
        checkOpen();
        parameterRows = new ArrayList<>();
    }

    @Override
    public long[] executeLargeBatch() throws SQLException {
        Run run = begin();
        List<List<Literal>> rows = parameterRows;
        clearBatch();
        try {
            check(prepared, Wanted.COUNT);
            Result result = run.call(() -> prepared.executeBatch(rows, run.cancellation()));
            accept(run, prepared, result);
            return result.changedRowCounts();
        } catch (SQLException e) {
            throw batchFailure(e, new long[0]);
        }
    }

    @Override
    StoaStatement executeText(String sql, Returning keys, Wanted wanted) throws SQLException {
        throw takesNoText();
    }

    @Override
    public void addBatch(String sql) throws SQLException {
        throw takesNoText();
    }

    private static SQLException takesNoText() {
        return SqlExceptions.of(SqlState.OUT_OF_SEQUENCE, "a PreparedStatement takes no other SQL; use a Statement");
    }

    private List<Literal> boundParameters() throws SQLException {
        for (int i = 0; i < parameters.length; i++) {
            if (parameters[i] == null) {
                throw SqlExceptions.of(SqlState.WRONG_PARAMETER_COUNT, "parameter " + (i + 1) + " has not been set");
            }
        }
        return Arrays.asList(parameters.clone());
    }

    private void bind(int index, Literal value) throws SQLException {
        checkOpen();
        if (index < 1 || index > parameters.length) {
            throw SqlExceptions.noSuchIndex("parameter", index, parameters.length);
        }
        parameters[index - 1] = value;
    }

    @Override
    public void clearParameters() throws SQLException {
        checkOpen();
        Arrays.fill(parameters, null);
    }

    /** The type is passed over: tools often give a wrong one, and the statement tells the right one. */
    @Override
    public void setNull(int index, int type) throws SQLException {
        bind(index, Literal.nullOf(DataType.NULL));
    }

    @Override
    public void setObject(int index, @Nullable Object value) throws SQLException {
        if (value instanceof Timestamp timestamp) {
            setTimestamp(index, timestamp, null);
        } else {
            bind(index, JdbcValues.literal(value));
        }
    }

    @Override
    public void setObject(int index, @Nullable Object value, int type) throws SQLException {
        bind(index, JdbcValues.literal(value, type, session.timeZone()));
    }

    @Override
    public void setObject(int index, @Nullable Object value, int type, int scale) throws SQLException {
        boolean decimal = type == Types.DECIMAL || type == Types.NUMERIC;
        BigDecimal number = decimal && value != null ? JdbcValues.decimal(value) : null;
        setObject(index, number == null ? value : number.setScale(scale, RoundingMode.HALF_UP), type);
    }

    @Override
    public void setDate(int index, @Nullable Date value, @Nullable Calendar calendar) throws SQLException {
        setObject(
                index, value == null ? null : LegacyTimes.local(value, calendar).toLocalDate());
    }

    @Override
    public void setTime(int index, @Nullable Time value, @Nullable Calendar calendar) throws SQLException {
        setObject(
                index, value == null ? null : LegacyTimes.local(value, calendar).toLocalTime());
    }

    /** A Timestamp is an instant where the statement wants a TIMESTAMPTZ, and elsewhere a reading of the calendar. */
    @Override
    public void setTimestamp(int index, @Nullable Timestamp value, @Nullable Calendar calendar) throws SQLException {
        if (value != null && wantsInstant(index)) {
            setObject(index, value.toInstant());
        } else {
            setObject(index, value == null ? null : LegacyTimes.local(value, calendar));
        }
    }

    private boolean wantsInstant(int index) {
        if (inferredTypes == null) {
            try {
                inferredTypes = prepared.describe(nCopies(parameters.length, DataType.NULL))
                        .parameterTypes();
            } catch (StoaException e) {
                // Running the statement will report the fault, unless the values' own types mend it.
                return false;
            }
        }
        return index >= 1
                && index <= parameters.length
                && inferredTypes.get(index - 1).equals(DataType.TIMESTAMPTZ);
    }

    @Override
    public @Nullable ResultSetMetaData getMetaData() throws SQLException {
        checkOpen();
        return prepared.returnsRows() ? new StoaResultSetMetaData(describe().columns()) : null;
    }

    @Override
    public ParameterMetaData getParameterMetaData() throws SQLException {
        checkOpen();
        return new StoaParameterMetaData(describe().parameterTypes());
    }

    private Prepared.Description describe() throws SQLException {
        List<DataType> known = Arrays.stream(parameters)
                .map(value -> value == null ? DataType.NULL : value.type())
                .toList();
        return SqlExceptions.call(() -> prepared.describe(known));
    }
}
