package org.stoadb.jdbc.base;

import java.sql.SQLException;
import java.sql.Wrapper;
import org.stoadb.error.SqlState;

/** An object of the driver, which wraps nothing but itself. */
public abstract class JdbcObject implements Wrapper {
    public static SQLException unsupported(String feature) {
        return SqlExceptions.of(SqlState.NOT_SUPPORTED, feature + " is not supported");
    }

    protected static long notNegative(String name, long value) throws SQLException {
        if (value < 0) {
            throw SqlExceptions.of(SqlState.INVALID_ARGUMENT, "the " + name + " cannot be negative: " + value);
        }
        return value;
    }

    @Override
    public boolean isWrapperFor(Class<?> type) {
        return type.isInstance(this);
    }

    @Override
    public <T> T unwrap(Class<T> type) throws SQLException {
        if (!type.isInstance(this)) {
            throw SqlExceptions.of(SqlState.INVALID_ARGUMENT, "this object is not a " + type.getName());
        }
        return type.cast(this);
    }
}
