package org.stoadb.sql;

import java.util.Map;

/** An open database. Each {@link #open} needs one {@link #close}; the file closes after its last session. */
public final class Database implements AutoCloseable {
    public static final String IN_MEMORY = ":memory:";

    private Database() {}

    /** Opens a file, creating it if need be, or {@link #IN_MEMORY}. Settings are named as in SET. */
    public static Database open(String location, Map<String, String> settings) {
        return new Database();
    }

    public Session connect() {
        return new Session();
    }

    @Override
    public void close() {}
}
