package org.stoadb.storage.file;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.storage.disk.Disk;

/** An open file: its last commit, and the way to the next. Its user sees to it that there is one writer at a time. */
public final class DatabaseFile implements AutoCloseable {
    private final Disk disk;
    private final FreeSpace freeSpace;
    private final Pins pins;
    private final Object syncLock = new Object();
    private final AtomicBoolean syncingInBackground = new AtomicBoolean();

    private volatile Header header;
    private volatile @Nullable IOException failure;
    private volatile boolean written;
    private boolean closed;

    /** Finds the last whole commit, and writes nothing. */
    public DatabaseFile(Disk disk) throws IOException {
        this.disk = disk;
        this.freeSpace = new FreeSpace(disk.sectorBytes());
        this.pins = new Pins(freeSpace);
        this.header = Header.isUnwritten(disk) ? Header.INITIAL : lastCommit(disk);
    }

    /** Refuses a file that is not Stoa's. */
    public static void recognize(Disk disk) throws IOException {
        if (!Header.isUnwritten(disk) && !Header.isInEitherSlot(disk)) {
            throw SqlState.CANNOT_OPEN.error(
                    disk.name() + " is not a Stoa database; to load a data file, import it into one");
        }
    }

    private static Header lastCommit(Disk disk) throws IOException {
        recognize(disk);
        Header first = Header.read(disk, 0);
        Header second = Header.read(disk, 1);
        if (first == null || second == null || first.commit() == second.commit()) {
            Header only = first != null ? first : second;
            if (only == null) {
                throw SqlState.CORRUPT.error(
                        disk.name()
                                + " is damaged: wrong checksums in the headers at offsets 0 and 4096; restore it from a backup");
            }
            return only;
        }
        // Slots differ only after a crash within a commit, which is the one time that a commit may be dropped.
        Header newer = first.commit() > second.commit() ? first : second;
        Header older = first.commit() > second.commit() ? second : first;
        return newer.blocksSynced() || isWhole(newer.root(), newer.commit()) ? newer : older;
    }

    private static boolean isWhole(@Nullable Block block, long commit) {
        if (block == null || block.commit != commit) {
            return true;
        }
        try {
            block.read();
        } catch (StoaException e) {
            if (e.state() == SqlState.CORRUPT) {
                return false;
            }
            throw e;
        }
        return block.children().stream().allMatch(child -> isWhole(child, commit));
    }

    /** The root of the last commit, or null in a new file. */
    public @Nullable Block root() {
        return header.root();
    }

    public long lastCommit() {
        return header.commit();
    }

    /** Keeps the blocks of a commit that is still current, or is being written, from being reused. */
    public Pin pin(long commit) {
        return pins.add(commit);
    }

    /** Starts the next commit. The previous writer must be closed. */
    public BlockWriter newWriter() {
        checkWritable();
        if (!written) {
            freeSpace.findAround(root());
            try {
                settleHeaders();
            } catch (IOException e) {
                throw stopWrites(e);
            }
            written = true;
        }
        return new BlockWriter(this, disk, freeSpace, pins);
    }

    /** Makes the commit that was found durable and the only one, since the space of any other is about to be reused. */
    private void settleHeaders() throws IOException {
        if (Header.isUnwritten(disk)) {
            header.write(disk, 0);
            sync();
        }
        for (int slot = 0; slot < 2; slot++) {
            Header found = Header.read(disk, slot);
            if (found == null || found.commit() != header.commit()) {
                sync();
                header.write(disk, slot);
                sync();
            }
        }
    }

    /**
     * Makes a tree the current one. A small commit costs one sync, as its header may reach the disk before its blocks:
     * recovery then finds their checksums wrong. A large one would make that check slow, so it syncs its blocks first.
     */
    void commit(Block root, boolean syncBlocksFirst) {
        checkWritable();
        Header next = new Header(header.commit() + 1, root, syncBlocksFirst, true);
        try {
            if (syncBlocksFirst) {
                sync();
            }
            next.write(disk, next.ownSlot());
            sync();
        } catch (IOException e) {
            throw stopWrites(e);
        }
        header = next;
        try {
            // With both slots alike, later damage is reported and is never taken for a commit that did not finish.
            next.write(disk, 1 - next.ownSlot());
        } catch (IOException e) {
            // The commit is durable all the same, so only later ones fail.
            failure = e;
        }
    }

    /** Starts to sync what has been written, so that the commit finds little left to do. */
    void syncInBackground() {
        if (syncingInBackground.compareAndSet(false, true)) {
            Thread thread = new Thread(this::syncQuietly, "stoa-sync");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private void syncQuietly() {
        try {
            sync();
        } catch (IOException e) {
            failure = e;
        } finally {
            syncingInBackground.set(false);
        }
    }

    /** The system may drop the pages that it failed to write and then report success, so a failure is final. */
    private void sync() throws IOException {
        synchronized (syncLock) {
            IOException earlier = closed ? new IOException("the file is closed") : failure;
            if (earlier != null) {
                throw earlier;
            }
            try {
                disk.sync();
            } catch (IOException e) {
                failure = e;
                throw e;
            }
        }
    }

    private void checkWritable() {
        IOException earlier = failure;
        if (earlier != null) {
            throw stopWrites(earlier);
        }
        if (!header.writable()) {
            throw SqlState.READ_ONLY.error(disk.name() + " has features of a newer format; upgrade Stoa to change it");
        }
    }

    private StoaException stopWrites(IOException cause) {
        failure = cause;
        return SqlState.IO_ERROR.error(
                "a commit to " + disk.name() + " failed: " + cause.getMessage()
                        + "; reopen the database to write again",
                cause);
    }

    @Override
    public void close() throws IOException {
        synchronized (syncLock) {
            try (disk) {
                if (written && failure == null) {
                    cutFreeEnd();
                    sync();
                }
            } finally {
                closed = true;
            }
        }
    }

    private boolean cutFreeEnd() {
        try {
            if (freeSpace.end() < disk.length()) {
                disk.truncate(freeSpace.end());
            }
            return true;
        } catch (IOException e) {
            // Windows will not cut a mapped file. The space is reused later.
            return false;
        }
    }
}
