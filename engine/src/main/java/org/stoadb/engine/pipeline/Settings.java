package org.stoadb.engine.pipeline;

import java.time.ZoneId;
import java.util.Set;
import org.stoadb.engine.batch.Batch;

/**
 * What a session chooses about how its queries run.
 *
 * @param batchRows the most rows that a source puts in a batch; tests lower it to cross batch borders
 * @param disabled the fast paths turned off, which tests do to check the general ones
 */
public record Settings(int threads, int batchRows, Set<FastPath> disabled, ZoneId timeZone) {
    /** The shortcuts that must never change an answer. */
    public enum FastPath {
        DENSE_KEYS,
        SORTED_KEYS,
        JOIN_FILTERS,
        SCAN_FILTERS,
        DICTIONARY_FUNCTIONS
    }

    public static Settings defaults() {
        return new Settings(
                Runtime.getRuntime().availableProcessors(), Batch.MAX_ROWS, Set.of(), ZoneId.systemDefault());
    }

    public boolean allows(FastPath path) {
        return !disabled.contains(path);
    }
}
