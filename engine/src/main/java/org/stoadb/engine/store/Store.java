package org.stoadb.engine.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.catalog.Namespace;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.error.SqlState;
import org.stoadb.storage.disk.Disk;
import org.stoadb.storage.disk.MemoryDisk;
import org.stoadb.storage.file.Block;
import org.stoadb.storage.file.BlockWriter;
import org.stoadb.storage.file.DatabaseFile;
import org.stoadb.storage.file.Pin;
import org.stoadb.storage.share.Peers;

/** An open database, which any number of threads and connections share. Each opening needs one {@link #close}. */
public final class Store implements AutoCloseable {
    final DatabaseFile file;
    final @Nullable Path path;

    private final BooleanSupplier writable;
    private final Closeable closer;
    private final WriteQueue writers;

    private Namespace latest = Namespace.empty();

    /** What is being committed here, so that a reader who finds it in the file need not load it. */
    private volatile @Nullable Namespace committing;

    /** A committed state, whose blocks are kept until the pin is released. */
    record Snapshot(Namespace namespace, Pin pin) {}

    Store(DatabaseFile file, @Nullable Path path, BooleanSupplier writable, Closeable closer) {
        this.file = file;
        this.path = path;
        this.writable = writable;
        this.closer = closer;
        this.writers = new WriteQueue(file);
        snapshot().pin().release();
    }

    /**
     * Opens a file, which is created unless it is only to be read. One that permissions protect is opened read-only. One
     * file gives one instance throughout the class loader.
     */
    public static Store open(Path path, boolean readOnly) {
        return SharedFile.open(path, readOnly);
    }

    public static Store inMemory() {
        return on(new MemoryDisk());
    }

    /** Opens a disk that nothing else uses, and closes it in the end. */
    public static Store on(Disk disk) {
        DatabaseFile file = new DatabaseFile(disk, Peers.NONE);
        Store store = new Store(file, null, () -> true, file::close);
        file.recover();
        return store;
    }

    /** Begins a transaction outside any session: its temporary tables end with it. */
    public Transaction begin() {
        return begin(
                new TemporarySchema(new MemoryBudget(MemoryBudget.defaultLimitBytes())), TransactionOptions.DEFAULT);
    }

    public Transaction begin(TemporarySchema temporary, TransactionOptions options) {
        return new Transaction(this, temporary, options);
    }

    /** The latest commit of any process. */
    synchronized Snapshot snapshot() {
        Pin pin = file.pinLatest();
        try {
            Block root = pin.root();
            if (root != null && !latest.isStoredIn(root)) {
                Namespace own = committing;
                latest = own != null && own.isStoredIn(root) ? own : latest.reload(root);
            }
            return new Snapshot(latest, pin);
        } catch (RuntimeException | Error e) {
            pin.release();
            throw e;
        }
    }

    /** Waits for the turn to write, which lasts until {@link #endWriting}. */
    BlockWriter startWriting(TransactionOptions options, Runnable checkCancelled) {
        if (options.readOnly() || !writable.getAsBoolean()) {
            throw SqlState.READ_ONLY.error("the database is open read-only; only temporary tables can change");
        }
        return writers.enter(options.busyTimeout(), checkCancelled);
    }

    void commit(Namespace namespace, BlockWriter writer) {
        Block root = namespace.store(writer);
        committing = namespace;
        try {
            writer.commit(root);
            synchronized (this) {
                latest = namespace;
            }
        } finally {
            committing = null;
        }
    }

    void endWriting(BlockWriter writer) {
        writers.leave(writer);
    }

    @Override
    public void close() {
        try {
            closer.close();
        } catch (IOException e) {
            throw SqlState.IO_ERROR.error("cannot close the database: " + e.getMessage(), e);
        }
    }
}
