package org.stoadb.jdbc.metadata;

import java.sql.ParameterMetaData;
import java.sql.SQLException;
import java.util.List;
import org.stoadb.jdbc.base.JdbcObject;
import org.stoadb.jdbc.base.SqlExceptions;
import org.stoadb.type.DataType;

/** The type that a statement wants for each parameter, or NULL where it takes any. */
public final class StoaParameterMetaData extends JdbcObject implements ParameterMetaData {
    private final List<DataType> types;

    public StoaParameterMetaData(List<DataType> types) {
        this.types = types;
    }

    private DataType type(int index) throws SQLException {
        if (index < 1 || index > types.size()) {
            throw SqlExceptions.noSuchIndex("parameter", index, types.size());
        }
        return types.get(index - 1);
    }

    // spotless:off
    @Override public int getParameterCount() { return types.size(); }
    @Override public int getParameterType(int index) throws SQLException { return JdbcType.of(type(index).kind()).code(); }
    @Override public String getParameterTypeName(int index) throws SQLException { return JdbcType.name(type(index)); }
    @Override public String getParameterClassName(int index) throws SQLException { return JdbcType.of(type(index).kind()).objectClass().getName(); }
    @Override public int getPrecision(int index) throws SQLException { return JdbcType.precision(type(index)); }
    @Override public int getScale(int index) throws SQLException { return JdbcType.scale(type(index)); }
    @Override public boolean isSigned(int index) throws SQLException { return type(index).kind().isNumeric(); }
    @Override public int isNullable(int index) { return parameterNullable; }
    @Override public int getParameterMode(int index) { return parameterModeIn; }
    // spotless:on
}
