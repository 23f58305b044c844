package org.stoadb.jdbc.base;

import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLIntegrityConstraintViolationException;
import java.sql.SQLNonTransientConnectionException;
import java.sql.SQLSyntaxErrorException;
import java.sql.SQLTransactionRollbackException;
import java.util.function.Supplier;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;

/** Gives each error the subclass of {@link SQLException} that JDBC assigns to its SQLSTATE. */
public final class SqlExceptions {
    private SqlExceptions() {}

    public static SQLException of(SqlState state, String message) {
        String code = state.code();
        return switch (code.substring(0, 2)) {
            case "08" -> new SQLNonTransientConnectionException(message, code);
            case "0A" -> new SQLFeatureNotSupportedException(message, code);
            case "22" -> new SQLDataException(message, code);
            case "23" -> new SQLIntegrityConstraintViolationException(message, code);
            case "40" -> new SQLTransactionRollbackException(message, code);
            case "42" -> new SQLSyntaxErrorException(message, code);
            default -> new SQLException(message, code);
        };
    }

    public static SQLException of(StoaException error) {
        SQLException exception = of(error.state(), error.getMessage());
        exception.initCause(error);
        return exception;
    }

    public static SQLException noSuchIndex(String what, int index, int count) {
        return of(SqlState.INVALID_INDEX, "there is no " + what + " " + index + " among " + count + ", counted from 1");
    }

    public static <T> T call(Supplier<T> work) throws SQLException {
        try {
            return work.get();
        } catch (StoaException e) {
            throw of(e);
        }
    }

    public static void run(Runnable work) throws SQLException {
        try {
            work.run();
        } catch (StoaException e) {
            throw of(e);
        }
    }
}
