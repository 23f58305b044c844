package org.stoadb.storage.file;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.stoadb.storage.disk.Disk;

/** Syncs a disk until that fails. The system may drop the pages that it failed to write and then report success. */
final class Syncs {
    private final Disk disk;
    private final AtomicBoolean runningInBackground = new AtomicBoolean();
    private volatile @Nullable IOException failure;

    Syncs(Disk disk) {
        this.disk = disk;
    }

    synchronized void sync() throws IOException {
        checkHealthy();
        try {
            disk.sync();
        } catch (IOException e) {
            failure = e;
            checkHealthy();
        }
    }

    /** Starts to sync what has been written, so that the commit finds little left to do. */
    void startInBackground() {
        if (runningInBackground.compareAndSet(false, true)) {
            Thread thread = new Thread(this::syncQuietly, "stoa-sync");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private void syncQuietly() {
        try {
            sync();
        } catch (IOException e) {
            // The commit's own sync reports it.
        } finally {
            runningInBackground.set(false);
        }
    }

    boolean hasFailed() {
        return failure != null;
    }

    void checkHealthy() throws IOException {
        IOException cause = failure;
        if (cause != null) {
            throw new IOException(
                    "a sync failed (" + cause.getMessage() + "); close all its connections and reopen the database",
                    cause);
        }
    }

    /** Waits for a running sync, and refuses later ones. */
    synchronized void stop() {
        failure = new IOException("the file is closed");
    }
}
