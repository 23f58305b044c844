package org.stoadb.jdbc.metadata;

import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.List;
import org.stoadb.jdbc.base.JdbcObject;
import org.stoadb.jdbc.base.SqlExceptions;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;
import org.stoadb.type.TypeKind;

/** The names and types of a result's columns, which do not know what table they came from. */
public final class StoaResultSetMetaData extends JdbcObject implements ResultSetMetaData {
    private final List<Field> columns;

    public StoaResultSetMetaData(List<Field> columns) {
        this.columns = columns;
    }

    private Field field(int column) throws SQLException {
        if (column < 1 || column > columns.size()) {
            throw SqlExceptions.noSuchIndex("column", column, columns.size());
        }
        return columns.get(column - 1);
    }

    private DataType type(int column) throws SQLException {
        return field(column).type();
    }

    // spotless:off
    @Override public int getColumnCount() { return columns.size(); }
    @Override public String getColumnLabel(int column) throws SQLException { return field(column).name(); }
    @Override public String getColumnName(int column) throws SQLException { return field(column).name(); }
    @Override public int getColumnType(int column) throws SQLException { return JdbcType.of(type(column).kind()).code(); }
    @Override public String getColumnTypeName(int column) throws SQLException { return JdbcType.name(type(column)); }
    @Override public String getColumnClassName(int column) throws SQLException { return JdbcType.of(type(column).kind()).objectClass().getName(); }
    @Override public int getPrecision(int column) throws SQLException { return JdbcType.precision(type(column)); }
    @Override public int getScale(int column) throws SQLException { return JdbcType.scale(type(column)); }
    @Override public int getColumnDisplaySize(int column) throws SQLException { return JdbcType.displaySize(type(column)); }
    @Override public boolean isSigned(int column) throws SQLException { return type(column).kind().isNumeric(); }
    @Override public boolean isCaseSensitive(int column) throws SQLException { return type(column).kind() == TypeKind.VARCHAR; }
    @Override public int isNullable(int column) { return columnNullableUnknown; }
    @Override public boolean isSearchable(int column) { return true; }
    @Override public boolean isAutoIncrement(int column) { return false; }
    @Override public boolean isCurrency(int column) { return false; }
    @Override public boolean isReadOnly(int column) { return true; }
    @Override public boolean isWritable(int column) { return false; }
    @Override public boolean isDefinitelyWritable(int column) { return false; }
    @Override public String getCatalogName(int column) { return ""; }
    @Override public String getSchemaName(int column) { return ""; }
    @Override public String getTableName(int column) { return ""; }
    // spotless:on
}
