package org.stoadb.storage.disk;

import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;

/**
 * Lets one process write a database, or several read it. The locks are on a side file, because a POSIX process loses
 * its locks on a file whenever any of its code, such as the host's backup, closes that file.
 */
public final class LockFile implements Closeable {
    private static final long ACCESS_BYTE = 0;
    private static final long WRITER_BYTE = 1;

    private final Path database;
    private final Path path;

    /** System properties are the one registry that all class loaders share. */
    private final String claim;

    private @Nullable RandomAccessFile file;
    private @Nullable FileLock sharedAccess;

    /** Claims a database, given by its real path, for this class loader. */
    public LockFile(Path database) {
        this.database = database;
        this.path = sideFileOf(database);
        this.claim = "org.stoadb.open." + database;
        if (System.getProperties().putIfAbsent(claim, "true") != null) {
            throw busy(database, "another copy of Stoa in this JVM");
        }
    }

    /** Whether permissions allow this process to write a database and its side file. */
    public static boolean allowsWriting(Path database) {
        Path sideFile = sideFileOf(database);
        return Files.isWritable(database)
                && Files.isWritable(Files.exists(sideFile) ? sideFile : database.resolveSibling("."));
    }

    private static Path sideFileOf(Path database) {
        return database.resolveSibling(database.getFileName() + ".lock");
    }

    /** Keeps writers out, unless the folder is read-only and has no side file to lock. */
    public void lockForReading() throws IOException {
        RandomAccessFile opened;
        try {
            opened = new RandomAccessFile(path.toFile(), "rw");
        } catch (FileNotFoundException e) {
            if (!Files.exists(path)) {
                return;
            }
            opened = new RandomAccessFile(path.toFile(), "r");
        }
        file = opened;
        sharedAccess = opened.getChannel().tryLock(ACCESS_BYTE, 1, true);
        if (sharedAccess == null) {
            throw busy(database, "another process");
        }
    }

    /** Keeps all others out. If that fails, a lock for reading is kept. */
    public void lockForWriting() throws IOException {
        if (file == null) {
            file = new RandomAccessFile(path.toFile(), "rw");
        }
        // The writer byte keeps other writers out while the shared lock is traded for an exclusive one.
        FileLock writer = file.getChannel().tryLock(WRITER_BYTE, 1, false);
        if (writer == null) {
            throw busy(database, "another process");
        }
        boolean wasReading = sharedAccess != null;
        if (sharedAccess != null) {
            sharedAccess.release();
        }
        if (file.getChannel().tryLock(ACCESS_BYTE, 1, false) == null) {
            sharedAccess = wasReading ? file.getChannel().tryLock(ACCESS_BYTE, 1, true) : null;
            writer.release();
            throw busy(database, "another process");
        }
    }

    static RuntimeException busy(Path database, String holder) {
        return SqlState.BUSY.error("'" + database + "' is open in " + holder + "; close it there and try again");
    }

    /** Leaves the side file in place: deleting it would let two processes lock different files of one name. */
    @Override
    public void close() throws IOException {
        try {
            if (file != null) {
                file.close();
            }
        } finally {
            System.clearProperty(claim);
        }
    }
}
