package org.stoadb.sql;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;

/** One user's settings, transaction and temporary tables. Every failure is a {@code StoaException}. */
public final class Session implements AutoCloseable {
    Session() {}

    /** Runs one statement. {@link Script} splits text that may hold several. */
    public Result execute(String sql) {
        return prepare(sql).execute(List.of());
    }

    public Prepared prepare(String sql) {
        return new Prepared();
    }

    /** Loads a file into a table, which is created if it is missing. Options are named as in COPY. */
    public Result importFile(Path file, String table, Map<String, String> options) {
        return new Result();
    }

    /** Stops the running statements from any thread. */
    public void cancel() {}

    public ZoneId timeZone() {
        return ZoneId.systemDefault();
    }

    @Override
    public void close() {}
}
