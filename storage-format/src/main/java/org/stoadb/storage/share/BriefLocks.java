package org.stoadb.storage.share;

import java.io.IOException;
import java.nio.channels.FileLock;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.stoadb.error.SqlState;
import org.stoadb.storage.disk.OpenFile;

/** Takes locks that others hold only for a moment. It polls, because an interrupt would close a channel that waits. */
final class BriefLocks {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final long POLL_NANOS = 100_000;

    private BriefLocks() {}

    static FileLock take(OpenFile file, long position, boolean shared) throws IOException {
        long start = System.nanoTime();
        while (System.nanoTime() - start < PATIENCE.toNanos()) {
            FileLock lock = file.tryLock(position, 1, shared);
            if (lock != null) {
                return lock;
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
        throw SqlState.BUSY.error("another process has stopped while it holds a lock on the database; try again");
    }
}
