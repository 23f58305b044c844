package org.stoadb.engine.spill;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;

/**
 * A temporary file that only its owner can read. Where the system allows, it has no name once it is open, so that a
 * crash leaves nothing. It is no channel, because an interrupt would close that.
 */
final class SpillFile implements AutoCloseable {
    private final Path path;
    private final RandomAccessFile file;
    private final boolean hasName;
    private long length;

    SpillFile() {
        try {
            path = Files.createTempFile("stoa-", ".spill");
            file = new RandomAccessFile(path.toFile(), "rw");
        } catch (IOException e) {
            throw failure(e);
        }
        hasName = !path.toFile().delete();
    }

    /** Writes the first bytes of an array, and returns their offset. */
    synchronized long append(byte[] bytes, int byteCount) {
        try {
            file.seek(length);
            file.write(bytes, 0, byteCount);
        } catch (IOException e) {
            throw failure(e);
        }
        length += byteCount;
        return length - byteCount;
    }

    synchronized byte[] read(long offset, int byteCount) {
        byte[] bytes = new byte[byteCount];
        try {
            file.seek(offset);
            file.readFully(bytes);
        } catch (IOException e) {
            throw failure(e);
        }
        return bytes;
    }

    @Override
    public synchronized void close() {
        try {
            file.close();
            if (hasName) {
                Files.deleteIfExists(path);
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private static StoaException failure(IOException cause) {
        return SqlState.IO_ERROR.error(
                "cannot use a temporary file in " + System.getProperty("java.io.tmpdir") + " (" + cause.getMessage()
                        + "); free some space there, or raise memory_limit",
                cause);
    }
}
