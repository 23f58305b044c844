package org.stoadb.storage.disk;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/**
 * A file, written through {@link RandomAccessFile} and viewed through mappings. An interrupt would close a channel, so
 * channels are used on private threads alone.
 */
public final class FileDisk implements Disk {
    private static final int SECTOR_BYTES = 4096;
    private static final long BYTE_PAST_ALL_DATA = Long.MAX_VALUE - 1;

    private final Path path;

    /** Window {@code n} starts at {@code n} GB and is up to 2 GB long, so every view lies within one. */
    private final Map<Long, ByteBuffer> windows = new HashMap<>();

    private RandomAccessFile file;

    /** Opens a file that exists, for reading. */
    public FileDisk(Path path) throws IOException {
        this.path = path;
        this.file = new RandomAccessFile(path.toFile(), "r");
    }

    /** Makes an empty file unless there is one, and makes its name durable. */
    public static void create(Path path) throws IOException {
        if (!Files.exists(path) && path.toFile().createNewFile()) {
            uninterrupted(() -> syncFolder(path.toRealPath().resolveSibling(".")));
        }
    }

    private static boolean syncFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
            return true;
        } catch (IOException e) {
            // Windows and some network file systems cannot sync a folder.
            return false;
        }
    }

    /**
     * Reopens the file for writing; views taken earlier stay valid. A {@link LockFile} goes by name, so this also locks
     * the file itself against a writer that reaches it by a hard link, or after the side file was deleted.
     */
    public synchronized void allowWrites() throws IOException {
        RandomAccessFile readOnly = file;
        file = new RandomAccessFile(path.toFile(), "rw");
        readOnly.close();
        try {
            if (file.getChannel().tryLock(BYTE_PAST_ALL_DATA, 1, false) == null) {
                throw LockFile.busy(path, "another process");
            }
        } catch (OverlappingFileLockException e) {
            throw LockFile.busy(path, "this JVM under another name");
        }
    }

    @Override
    public String name() {
        return "'" + path + "'";
    }

    @Override
    public int sectorBytes() {
        return SECTOR_BYTES;
    }

    @Override
    public synchronized long length() throws IOException {
        return file.length();
    }

    @Override
    public synchronized void read(long offset, byte[] target, int count) throws IOException {
        file.seek(offset);
        file.readFully(target, 0, count);
    }

    @Override
    public synchronized ByteBuffer view(long offset, int count) throws IOException {
        long windowStart = offset / MAX_VIEW_BYTES * MAX_VIEW_BYTES;
        int start = (int) (offset - windowStart);
        ByteBuffer window = windows.get(windowStart);
        if (window == null || window.capacity() - start < count) {
            long size = Math.min(file.length() - windowStart, Integer.MAX_VALUE);
            FileChannel channel = file.getChannel();
            window = uninterrupted(() -> channel.map(FileChannel.MapMode.READ_ONLY, windowStart, size));
            windows.put(windowStart, window);
        }
        return window.slice(start, count);
    }

    @Override
    public synchronized void write(long offset, byte[] source, int from, int count) throws IOException {
        file.seek(offset);
        file.write(source, from, count);
    }

    @Override
    public void sync() throws IOException {
        RandomAccessFile writer;
        synchronized (this) {
            writer = file;
        }
        writer.getFD().sync();
    }

    @Override
    public synchronized void truncate(long length) throws IOException {
        file.setLength(length);
    }

    @Override
    public synchronized void close() throws IOException {
        windows.clear();
        file.close();
    }

    private static <T> T uninterrupted(Callable<T> work) throws IOException {
        CompletableFuture<T> result = new CompletableFuture<>();
        Runnable task = () -> {
            try {
                result.complete(work.call());
            } catch (Exception | Error e) {
                result.completeExceptionally(e);
            }
        };
        new Thread(task, "stoa-channel").start();
        try {
            return result.join();
        } catch (CompletionException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
