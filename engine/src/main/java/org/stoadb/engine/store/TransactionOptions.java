package org.stoadb.engine.store;

import java.time.Duration;
import org.stoadb.storage.encoding.Compression;

/**
 * What a session chooses about its transactions.
 *
 * @param readOnly whether only temporary tables may change
 * @param busyTimeout how long to wait for another writer
 */
public record TransactionOptions(boolean readOnly, Compression compression, Duration busyTimeout) {
    public static final TransactionOptions DEFAULT =
            new TransactionOptions(false, Compression.DEFAULT, Duration.ofSeconds(10));
}
