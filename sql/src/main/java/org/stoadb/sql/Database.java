package org.stoadb.sql;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import org.stoadb.engine.store.Store;
import org.stoadb.error.SqlState;
import org.stoadb.sql.setting.SessionSettings;
import org.stoadb.sql.setting.Setting;
import org.stoadb.sql.setting.SettingText;

/** An open database. Each {@link #open} needs one {@link #close}; the file closes after its last session. */
public final class Database implements AutoCloseable {
    public static final String IN_MEMORY = ":memory:";
    public static final int MAJOR_VERSION = 0;
    public static final int MINOR_VERSION = 1;
    public static final String VERSION = MAJOR_VERSION + "." + MINOR_VERSION + ".0";

    private final Instance instance;
    private final SessionSettings settings;
    private boolean closed;

    private Database(Instance instance, SessionSettings settings) {
        this.instance = instance;
        this.settings = settings;
    }

    /**
     * Opens a file, creating it unless {@code read_only} is set, or a new database {@link #IN_MEMORY}. All who open one
     * file share its tables, threads, memory limit and cached plans. Settings are named as in SET.
     */
    public static Database open(String location, Map<String, String> settings) {
        return Failures.guard(() -> {
            SessionSettings initial = SessionSettings.defaults();
            Long memoryLimit = null;
            for (Map.Entry<String, String> entry : settings.entrySet()) {
                Setting setting = Setting.named(entry.getKey());
                initial = initial.with(setting, entry.getValue());
                if (setting == Setting.MEMORY_LIMIT) {
                    memoryLimit = new SettingText(setting, entry.getValue()).bytes();
                }
            }
            Instance instance =
                    Instance.of(openStore(location, initial.transactions().readOnly()));
            if (memoryLimit != null) {
                instance.budget().setLimitBytes(memoryLimit);
            }
            return new Database(instance, initial);
        });
    }

    private static Store openStore(String location, boolean readOnly) {
        if (location.equals(IN_MEMORY)) {
            return Store.inMemory();
        } else if (location.isEmpty()) {
            throw SqlState.CANNOT_OPEN.error("no database is named; give a file's path, or " + IN_MEMORY);
        }
        try {
            return Store.open(Path.of(location), readOnly);
        } catch (InvalidPathException e) {
            throw SqlState.CANNOT_OPEN.error("cannot open the database: " + e.getMessage(), e);
        }
    }

    /** Starts a session with the settings that the database was opened with. */
    public synchronized Session connect() {
        if (closed) {
            throw SqlState.CONNECTION_CLOSED.error("the database is closed");
        }
        return new Session(instance.retain(), settings);
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            instance.release();
        }
    }
}
