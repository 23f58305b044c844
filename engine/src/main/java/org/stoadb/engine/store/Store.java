package org.stoadb.engine.store;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.stoadb.engine.catalog.Namespace;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.error.SqlState;
import org.stoadb.storage.disk.Disk;
import org.stoadb.storage.disk.MemoryDisk;
import org.stoadb.storage.file.Block;
import org.stoadb.storage.file.BlockWriter;
import org.stoadb.storage.file.DatabaseFile;
import org.stoadb.storage.file.Pin;

/** An open database, which any number of threads and connections share. Each opening needs one {@link #close}. */
public final class Store implements AutoCloseable {
    private final DatabaseFile file;
    private final BooleanSupplier writable;
    private final Closer closer;
    private final Semaphore writeTurn = new Semaphore(1, true);

    private Namespace latest;
    private long latestCommit;

    interface Closer {
        void close(DatabaseFile file) throws IOException;
    }

    /** A committed state, whose blocks are kept until the pin is released. */
    record Snapshot(Namespace namespace, Pin pin) {}

    Store(DatabaseFile file, BooleanSupplier writable, Closer closer) {
        Block root = file.root();
        this.file = file;
        this.writable = writable;
        this.closer = closer;
        this.latest = root == null ? Namespace.empty() : Namespace.load(root);
        this.latestCommit = file.lastCommit();
    }

    /**
     * Opens a file, which is created unless it is only to be read. One that permissions protect is opened read-only. One
     * file gives one instance throughout the JVM.
     */
    public static Store open(Path path, boolean readOnly) {
        return SharedFile.open(path, readOnly);
    }

    public static Store inMemory() {
        return on(new MemoryDisk());
    }

    /** Opens a disk that nothing else uses, and closes it in the end. */
    public static Store on(Disk disk) {
        try {
            return new Store(new DatabaseFile(disk), () -> true, DatabaseFile::close);
        } catch (IOException e) {
            throw SqlState.CANNOT_OPEN.error("cannot open " + disk.name() + ": " + e.getMessage(), e);
        }
    }

    /** Begins a transaction outside any session: its temporary tables end with it. */
    public Transaction begin() {
        return begin(
                new TemporarySchema(new MemoryBudget(MemoryBudget.defaultLimitBytes())), TransactionOptions.DEFAULT);
    }

    public Transaction begin(TemporarySchema temporary, TransactionOptions options) {
        return new Transaction(this, temporary, options);
    }

    synchronized Snapshot snapshot() {
        return new Snapshot(latest, file.pin(latestCommit));
    }

    Pin pin(BlockWriter writer) {
        return file.pin(writer.commitNumber());
    }

    /** Waits for the turn to write, which lasts until {@link #endWriting}. */
    BlockWriter startWriting(TransactionOptions options) {
        if (options.readOnly() || !writable.getAsBoolean()) {
            throw SqlState.READ_ONLY.error("the database is open read-only; only temporary tables can change");
        }
        awaitTurn(options.busyTimeout());
        try {
            return file.newWriter();
        } catch (RuntimeException | Error e) {
            writeTurn.release();
            throw e;
        }
    }

    private void awaitTurn(Duration timeout) {
        try {
            boolean isFree = !writeTurn.hasQueuedThreads() && writeTurn.tryAcquire();
            if (!isFree && !writeTurn.tryAcquire(timeout.toMillis(), TimeUnit.MILLISECONDS)) {
                throw SqlState.BUSY.error("another transaction has been writing for more than " + timeout.toMillis()
                        + " ms; try again once it ends");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw SqlState.CANCELLED.error("interrupted while waiting for another transaction to end", e);
        }
    }

    void commit(Namespace namespace, BlockWriter writer) {
        writer.commit(namespace.store(writer));
        synchronized (this) {
            latest = namespace;
            latestCommit = writer.commitNumber();
        }
    }

    void endWriting(BlockWriter writer) {
        try {
            writer.close();
        } finally {
            writeTurn.release();
        }
    }

    @Override
    public void close() {
        try {
            closer.close(file);
        } catch (IOException e) {
            throw SqlState.IO_ERROR.error("cannot close the database: " + e.getMessage(), e);
        }
    }
}
