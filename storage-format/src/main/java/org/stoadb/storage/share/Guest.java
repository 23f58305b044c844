package org.stoadb.storage.share;

import java.io.IOException;
import java.nio.channels.FileLock;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.storage.disk.OpenFile;

/**
 * One who may only read, and so cannot say in the lock file what it reads. While it reads anything it holds a shared
 * lock on the database itself, at the sight of which writers only append.
 */
public final class Guest implements Peers {
    private static final long FIRST_BYTE = 1L << 62;
    private static final long BYTES = 1L << 48;

    private final OpenFile database;
    private final String whyReadOnly;
    private final AtomicLong version = new AtomicLong();

    /** A JVM refuses even shared locks that overlap, so each guest has a byte of its own. */
    private final long ownByte = FIRST_BYTE + ThreadLocalRandom.current().nextLong(BYTES);

    private @Nullable FileLock lock;
    private int claims;

    public Guest(OpenFile database, String whyReadOnly) {
        this.database = database;
        this.whyReadOnly = whyReadOnly;
    }

    static boolean isAnyReading(OpenFile database) throws IOException {
        return database.isLocked(FIRST_BYTE, BYTES);
    }

    /** A guest hears of no commit, so it looks at the headers each time. */
    @Override
    public long version() {
        return version.addAndGet(2);
    }

    @Override
    public boolean hasMovedOnFrom(long earlier) {
        return false;
    }

    @Override
    public boolean tryTakeTurn() {
        throw SqlState.READ_ONLY.error("the database is read-only, as " + whyReadOnly);
    }

    @Override
    public synchronized Claim claim() {
        if (claims == 0) {
            lock = lockIfSupported();
        }
        claims++;
        return new Claim() {
            @Override
            public void release() {
                releaseOne();
            }
        };
    }

    private @Nullable FileLock lockIfSupported() {
        try {
            return BriefLocks.take(database, ownByte, true);
        } catch (IOException e) {
            // Where the file system has no locks, nobody can take the turn to write either.
            return null;
        }
    }

    private synchronized void releaseOne() {
        if (--claims == 0) {
            close();
        }
    }

    @Override
    public synchronized void close() {
        try {
            if (lock != null) {
                lock.release();
            }
        } catch (IOException e) {
            // A lock that lingers only keeps writers from reusing space.
        }
    }
}
