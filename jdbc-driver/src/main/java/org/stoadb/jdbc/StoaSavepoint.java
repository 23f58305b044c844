package org.stoadb.jdbc;

import java.sql.SQLException;
import java.sql.Savepoint;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.jdbc.base.SqlExceptions;

/** A savepoint that is known by this very object, so that two of one name, or of two connections, stay apart. */
final class StoaSavepoint implements Savepoint {
    private final int id;
    private final @Nullable String name;

    StoaSavepoint(int id, @Nullable String name) {
        this.id = id;
        this.name = name;
    }

    @Override
    public int getSavepointId() throws SQLException {
        if (name != null) {
            throw SqlExceptions.of(SqlState.UNKNOWN_SAVEPOINT, "savepoint " + this + " has a name, and so no id");
        }
        return id;
    }

    @Override
    public String getSavepointName() throws SQLException {
        if (name == null) {
            throw SqlExceptions.of(SqlState.UNKNOWN_SAVEPOINT, "savepoint " + this + " has no name");
        }
        return name;
    }

    @Override
    public String toString() {
        return name != null ? name : String.valueOf(id);
    }
}
