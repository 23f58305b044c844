package org.stoadb.sql.setting;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.stoadb.error.SqlState;

/** What can be set. */
public enum Setting {
    THREADS("The most threads that one statement uses"),
    MEMORY_LIMIT("The heap that all statements on the database may hold together, such as 1GB"),
    READ_ONLY("Whether changes are refused, bar those to temporary tables"),
    COMPRESSION("How new data is compressed: default, or zstd for smaller files"),
    TIME_ZONE("The zone in which a TIMESTAMPTZ is read and shown, such as Europe/Oslo"),
    SCHEMA("The schema of names that give none"),
    BUSY_TIMEOUT("The milliseconds that a change waits for another connection's transaction"),
    BATCH_ROWS("For tests: the most rows in a batch"),
    DISABLED_FAST_PATHS("For tests: the shortcuts to turn off, parted by commas");

    private final String description;

    Setting(String description) {
        this.description = description;
    }

    /** Ignores case and underscores, so that {@code TimeZone} and {@code readOnly} are found. */
    public static Optional<Setting> find(String name) {
        String letters = name.replace("_", "");
        return Arrays.stream(values())
                .filter(setting -> setting.name().replace("_", "").equalsIgnoreCase(letters))
                .findAny();
    }

    public static Setting named(String name) {
        return find(name)
                .orElseThrow(() -> SqlState.UNKNOWN_OBJECT.error("there is no setting \"" + name
                        + "\"; the settings are "
                        + String.join(
                                ", ", Arrays.stream(values()).map(Setting::key).toList())));
    }

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String description() {
        return description;
    }
}
