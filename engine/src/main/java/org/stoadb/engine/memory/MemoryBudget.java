package org.stoadb.engine.memory;

import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import org.stoadb.error.SqlState;

/** Counts the heap held by whatever grows with the data, and fails the query that takes the total past the limit. */
public final class MemoryBudget {
    private final AtomicLong usedBytes = new AtomicLong();
    private volatile long limitBytes;

    public MemoryBudget(long limitBytes) {
        this.limitBytes = limitBytes;
    }

    /** Leaves the host application, and the garbage that growing arrays make, two fifths of the heap. */
    public static long defaultLimitBytes() {
        return Runtime.getRuntime().maxMemory() / 5 * 3;
    }

    public long limitBytes() {
        return limitBytes;
    }

    public void setLimitBytes(long bytes) {
        limitBytes = bytes;
    }

    public long usedBytes() {
        return usedBytes.get();
    }

    public Account newAccount() {
        return new Account();
    }

    /** What one query or table holds. Closing it releases all its reservations. */
    public final class Account implements AutoCloseable {
        private long heldBytes;
        private boolean closed;

        public Reservation reserve(String purpose) {
            return new Reservation(this, purpose);
        }

        synchronized void change(long bytes, String purpose) {
            if (closed) {
                return;
            }
            if (usedBytes.addAndGet(bytes) > limitBytes && bytes > 0) {
                usedBytes.addAndGet(-bytes);
                throw SqlState.OUT_OF_MEMORY.error(String.format(
                        Locale.ROOT,
                        "%s needs more than the memory limit of %,.1f MB; raise memory_limit",
                        purpose,
                        limitBytes / 1e6));
            }
            heldBytes += bytes;
        }

        @Override
        public synchronized void close() {
            usedBytes.addAndGet(-heldBytes);
            heldBytes = 0;
            closed = true;
        }
    }
}
