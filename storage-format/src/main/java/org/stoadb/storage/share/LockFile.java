package org.stoadb.storage.share;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.storage.disk.FileDisk;
import org.stoadb.storage.disk.OpenFile;

/**
 * The side file through which those who may write a database work together. The locks are not on the database, because
 * a POSIX process loses them whenever any of its code, such as the host's backup, closes that file.
 */
public final class LockFile implements Peers {
    private static final int VERSION_OFFSET = 0;
    private static final int TABLE_OFFSET = 64;
    private static final int BYTES = TABLE_OFFSET + ClaimTable.BYTES;

    // Locked bytes lie past the content, which Windows would otherwise keep others from reading.
    private static final long JOIN_BYTE = 1L << 30;
    private static final long QUEUE_BYTE = JOIN_BYTE + 1;
    private static final long TURN_BYTE = JOIN_BYTE + 2;

    /** In the database itself, each lock file has a range of bytes for its users. */
    private static final long FIRST_USER_BYTE = 1L << 61;

    private static final long END_OF_USER_BYTES = FIRST_USER_BYTE + (1L << 48);

    private final OpenFile database;
    private final OpenFile file;
    private final ByteBuffer memory;
    private final ClaimTable claims;

    private @Nullable FileLock presence;
    private @Nullable FileLock headOfQueue;
    private @Nullable FileLock turn;

    private LockFile(OpenFile database, OpenFile file) throws IOException {
        this.database = database;
        this.file = file;
        FileLock joining = BriefLocks.take(file, JOIN_BYTE, false);
        try (joining) {
            if (!ClaimTable.isInUse(file)) {
                // What a power loss left here says nothing of the database.
                file.bytes().seek(0);
                file.bytes().write(new byte[BYTES]);
            }
            this.memory = file.map(FileChannel.MapMode.READ_WRITE, 0, BYTES).order(LITTLE_ENDIAN);
            this.claims = new ClaimTable(
                    file, memory.slice(TABLE_OFFSET, ClaimTable.BYTES).order(LITTLE_ENDIAN));
            checkOnlyLockFile();
        }
    }

    /** Joins the users of a database, given by its real path and a descriptor that may write. */
    public static LockFile join(Path path, OpenFile database) throws IOException {
        Path sideFile = path.resolveSibling(path.getFileName() + ".lock");
        if (!Files.exists(sideFile) && sideFile.toFile().createNewFile()) {
            FileDisk.copyPermissions(path, sideFile);
        }
        OpenFile file = new OpenFile(sideFile, true);
        try {
            return new LockFile(database, file);
        } catch (IOException | RuntimeException e) {
            try (file) {
                throw e;
            }
        }
    }

    /** Users who came by a hard link, or before the lock file was deleted, would write without regard to this one. */
    private void checkOnlyLockFile() throws IOException {
        long start = FIRST_USER_BYTE + (1 + Integer.toUnsignedLong(file.identity())) * ClaimTable.SLOTS;
        long end = start + ClaimTable.SLOTS;
        try {
            presence = database.tryLock(start + claims.overflowSlot, 1, true);
            if (presence == null
                    || database.isLocked(FIRST_USER_BYTE, start - FIRST_USER_BYTE)
                    || database.isLocked(end, END_OF_USER_BYTES - end)) {
                throw SqlState.BUSY.error("the database is open under another name, or its lock file was deleted while"
                        + " it was open; close it there and try again");
            }
        } catch (IOException | RuntimeException e) {
            leave();
            throw e;
        }
    }

    @Override
    public long version() {
        return SharedWords.get(memory, VERSION_OFFSET);
    }

    @Override
    public void advanceVersion(boolean committing) {
        SharedWords.set(memory, VERSION_OFFSET, (version() | 1) + (committing ? 2 : 1));
    }

    /** Only the head of the queue may take the turn, so a busy process cannot take it back from one that waits. */
    @Override
    public synchronized boolean tryTakeTurn() throws IOException {
        if (headOfQueue == null) {
            headOfQueue = file.tryLock(QUEUE_BYTE, 1, false);
        }
        if (headOfQueue != null) {
            turn = file.tryLock(TURN_BYTE, 1, false);
            if (turn != null) {
                headOfQueue.release();
                headOfQueue = null;
            }
        }
        return turn != null;
    }

    @Override
    public synchronized void endTurn() throws IOException {
        try (FileLock place = headOfQueue;
                FileLock held = turn) {
            headOfQueue = null;
            turn = null;
        }
    }

    @Override
    public Claim claim() throws IOException {
        return claims.claim();
    }

    @Override
    public @Nullable List<Claimed> claimed() throws IOException {
        return Guest.isAnyReading(database) ? null : claims.ofOthers();
    }

    private void leave() throws IOException {
        try (claims;
                FileLock held = presence) {
            endTurn();
        }
    }

    /** Leaves the file in place: deleting it would let two processes lock different files of one name. */
    @Override
    public void close() throws IOException {
        try (file) {
            leave();
        }
    }
}
