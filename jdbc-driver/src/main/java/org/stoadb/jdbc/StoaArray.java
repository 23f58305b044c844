package org.stoadb.jdbc;

import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stoadb.jdbc.base.SqlExceptions;
import org.stoadb.jdbc.metadata.JdbcType;
import org.stoadb.sql.Result;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;

/** A list, whole in memory. */
record StoaArray(DataType elementType, List<?> elements) implements Array {
    @Override
    public @Nullable Object[] getArray(long first, int count) throws SQLException {
        List<?> range = range(first, count);
        @Nullable Object[] array = new Object[range.size()];
        for (int i = 0; i < array.length; i++) {
            array[i] = JdbcValues.part(range.get(i), elementType);
        }
        return array;
    }

    @Override
    public ResultSet getResultSet(long first, int count) throws SQLException {
        List<List<?>> rows = new ArrayList<>();
        for (Object element : JdbcValues.fromJdbc(range(first, count))) {
            rows.add(Arrays.asList(first + rows.size(), element));
        }
        List<Field> columns = List.of(new Field("INDEX", DataType.INTEGER), new Field("VALUE", elementType));
        Result result = SqlExceptions.call(() -> Result.of(columns, rows));
        return new StoaResultSet(null, new Rows(result, new Run(0), 0, true), ZoneId.systemDefault());
    }

    private List<?> range(long first, int count) throws SQLException {
        if (first < 1 || first > elements.size() + 1L || count < 0) {
            throw SqlExceptions.noSuchIndex("element", (int) first, elements.size());
        }
        return elements.subList((int) first - 1, (int) Math.min(elements.size(), first - 1 + count));
    }

    // spotless:off
    @Override public String getBaseTypeName() { return elementType.toString(); }
    @Override public int getBaseType() { return JdbcType.of(elementType.kind()).code(); }
    @Override public Object getArray() throws SQLException { return getArray(1, elements.size()); }
    @Override public Object getArray(Map<String, Class<?>> types) throws SQLException { return getArray(); }
    @Override public Object getArray(long first, int count, Map<String, Class<?>> types) throws SQLException { return getArray(first, count); }
    @Override public ResultSet getResultSet() throws SQLException { return getResultSet(1, elements.size()); }
    @Override public ResultSet getResultSet(Map<String, Class<?>> types) throws SQLException { return getResultSet(); }
    @Override public ResultSet getResultSet(long first, int count, Map<String, Class<?>> types) throws SQLException { return getResultSet(first, count); }
    @Override public void free() {}
    @Override public String toString() { return elements.toString(); }
    // spotless:on
}
