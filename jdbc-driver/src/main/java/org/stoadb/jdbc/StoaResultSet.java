package org.stoadb.jdbc;

import java.math.BigDecimal;
import java.sql.Date;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.ZoneId;
import java.util.Calendar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.error.SqlState;
import org.stoadb.jdbc.base.SqlExceptions;
import org.stoadb.jdbc.metadata.StoaResultSetMetaData;
import org.stoadb.type.DataType.Field;

/** Reads values straight from the vectors of the current batch. */
final class StoaResultSet extends PositionedResultSet {
    private final @Nullable StoaStatement statement;
    private final List<Field> fields;
    private final ColumnReader[] columns;
    private final Map<String, Integer> positions = new HashMap<>();
    private boolean wasNull;
    private volatile boolean closed;

    StoaResultSet(@Nullable StoaStatement statement, Rows rows, ZoneId zone) {
        super(rows);
        this.statement = statement;
        this.fields = rows.columns();
        this.columns = new ColumnReader[fields.size()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = new ColumnReader(fields.get(i), zone);
        }
    }

    @Override
    void show(Batch batch) {
        for (int i = 0; i < columns.length; i++) {
            columns[i].show(batch.column(i), batch.rowCount());
        }
    }

    /** Finds a column and notes whether its value is NULL. */
    private ColumnReader reader(int column) throws SQLException {
        checkOnRow();
        if (column < 1 || column > columns.length) {
            throw SqlExceptions.noSuchIndex("column", column, columns.length);
        }
        ColumnReader reader = columns[column - 1];
        wasNull = reader.isNull(row());
        return reader;
    }

    @Override
    public boolean wasNull() throws SQLException {
        checkOpen();
        return wasNull;
    }

    @Override
    public boolean getBoolean(int column) throws SQLException {
        ColumnReader reader = reader(column);
        return !wasNull && reader.asBoolean(row());
    }

    @Override
    public byte getByte(int column) throws SQLException {
        return (byte) getInteger(column, Byte.SIZE);
    }

    @Override
    public short getShort(int column) throws SQLException {
        return (short) getInteger(column, Short.SIZE);
    }

    @Override
    public int getInt(int column) throws SQLException {
        return (int) getInteger(column, Integer.SIZE);
    }

    @Override
    public long getLong(int column) throws SQLException {
        return getInteger(column, Long.SIZE);
    }

    private long getInteger(int column, int bits) throws SQLException {
        ColumnReader reader = reader(column);
        return wasNull ? 0 : reader.asInteger(row(), bits);
    }

    @Override
    public float getFloat(int column) throws SQLException {
        ColumnReader reader = reader(column);
        return wasNull ? 0 : reader.asFloat(row());
    }

    @Override
    public double getDouble(int column) throws SQLException {
        ColumnReader reader = reader(column);
        return wasNull ? 0 : reader.asDouble(row());
    }

    @Override
    public @Nullable BigDecimal getBigDecimal(int column) throws SQLException {
        ColumnReader reader = reader(column);
        return wasNull ? null : reader.asDecimal(row());
    }

    @Override
    public @Nullable String getString(int column) throws SQLException {
        ColumnReader reader = reader(column);
        return wasNull ? null : reader.asString(row());
    }

    @Override
    public byte @Nullable [] getBytes(int column) throws SQLException {
        ColumnReader reader = reader(column);
        return wasNull ? null : reader.asBytes(row());
    }

    @Override
    public @Nullable Date getDate(int column, @Nullable Calendar calendar) throws SQLException {
        ColumnReader reader = reader(column);
        return wasNull ? null : reader.asDate(row(), calendar);
    }

    @Override
    public @Nullable Time getTime(int column, @Nullable Calendar calendar) throws SQLException {
        ColumnReader reader = reader(column);
        return wasNull ? null : reader.asTime(row(), calendar);
    }

    @Override
    public @Nullable Timestamp getTimestamp(int column, @Nullable Calendar calendar) throws SQLException {
        ColumnReader reader = reader(column);
        return wasNull ? null : reader.asTimestamp(row(), calendar);
    }

    @Override
    public @Nullable Object getObject(int column) throws SQLException {
        ColumnReader reader = reader(column);
        return wasNull ? null : reader.asObject(row());
    }

    @Override
    public <T> @Nullable T getObject(int column, Class<T> type) throws SQLException {
        ColumnReader reader = reader(column);
        return wasNull ? null : ObjectGetters.get(reader, row(), type);
    }

    @Override
    public int findColumn(String label) throws SQLException {
        checkOpen();
        Integer position = positions.get(label);
        if (position == null) {
            position = search(label);
            positions.put(label, position);
        }
        return position;
    }

    private int search(String label) throws SQLException {
        for (int i = 0; i < columns.length; i++) {
            if (fields.get(i).name().equalsIgnoreCase(label)) {
                return i + 1;
            }
        }
        throw SqlExceptions.of(
                SqlState.UNKNOWN_COLUMN,
                "the result has no column \"" + label + "\"; it has "
                        + fields.stream().map(Field::name).toList());
    }

    @Override
    public ResultSetMetaData getMetaData() throws SQLException {
        checkOpen();
        return new StoaResultSetMetaData(fields);
    }

    @Override
    public @Nullable Statement getStatement() throws SQLException {
        checkOpen();
        return statement;
    }

    @Override
    public boolean isClosed() {
        return closed || (statement != null && statement.isClosed());
    }

    @Override
    public void close() throws SQLException {
        if (!closed) {
            closed = true;
            closeRows();
            if (statement != null) {
                statement.complete(this);
            }
        }
    }
}
