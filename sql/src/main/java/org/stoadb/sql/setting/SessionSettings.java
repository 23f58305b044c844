package org.stoadb.sql.setting;

import java.time.Duration;
import java.util.Set;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.pipeline.Settings;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.store.TransactionOptions;
import org.stoadb.storage.encoding.Compression;

/**
 * The value of each {@link Setting}, bar the memory limit, which belongs to the database.
 *
 * @param schema where names without a schema are sought and created
 */
public record SessionSettings(Settings running, TransactionOptions transactions, String schema) {
    private static final int MAX_THREADS = 1024;

    public static SessionSettings defaults() {
        return new SessionSettings(Settings.defaults(), TransactionOptions.DEFAULT, TableName.MAIN_SCHEMA);
    }

    public SessionSettings with(Setting setting, String text) {
        SettingText value = new SettingText(setting, text.strip());
        return new SessionSettings(
                new Settings(
                        setting == Setting.THREADS ? value.number(1, MAX_THREADS) : running.threads(),
                        setting == Setting.BATCH_ROWS ? value.number(1, Batch.MAX_ROWS) : running.batchRows(),
                        setting == Setting.DISABLED_FAST_PATHS
                                ? value.choices(Settings.FastPath.class)
                                : running.disabled(),
                        setting == Setting.TIME_ZONE ? value.zone() : running.timeZone()),
                new TransactionOptions(
                        setting == Setting.READ_ONLY ? value.truth() : transactions.readOnly(),
                        setting == Setting.COMPRESSION ? value.choice(Compression.class) : transactions.compression(),
                        setting == Setting.BUSY_TIMEOUT
                                ? Duration.ofMillis(value.number(0, Integer.MAX_VALUE))
                                : transactions.busyTimeout()),
                setting == Setting.SCHEMA ? text : schema);
    }

    /** A setting as text that {@link #with} reads back. */
    public String get(Setting setting, long memoryLimitBytes) {
        return switch (setting) {
            case THREADS -> String.valueOf(running.threads());
            case MEMORY_LIMIT -> SettingText.ofBytes(memoryLimitBytes);
            case READ_ONLY -> String.valueOf(transactions.readOnly());
            case COMPRESSION -> SettingText.ofChoices(Set.of(transactions.compression()));
            case TIME_ZONE -> running.timeZone().getId();
            case SCHEMA -> schema;
            case BUSY_TIMEOUT -> String.valueOf(transactions.busyTimeout().toMillis());
            case BATCH_ROWS -> String.valueOf(running.batchRows());
            case DISABLED_FAST_PATHS -> SettingText.ofChoices(running.disabled());
        };
    }
}
