package org.stoadb.storage.disk;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.HashMap;
import java.util.Map;

/** A file, written through {@link RandomAccessFile} and viewed through mappings. */
public final class FileDisk implements Disk {
    private static final int SECTOR_BYTES = 4096;

    private final Path path;
    private final OpenFile descriptor;
    private final RandomAccessFile file;

    /** Mapping through a descriptor that may write would set the length again if another process had just cut it. */
    private final OpenFile viewer;

    /** Window {@code n} starts at {@code n} GB and is up to 2 GB long, so every view lies within one. */
    private final Map<Long, ByteBuffer> windows = new HashMap<>();

    private boolean closed;

    /** Opens a file that exists. */
    public FileDisk(Path path, boolean writable) throws IOException {
        this.path = path;
        this.descriptor = new OpenFile(path, writable);
        this.file = descriptor.bytes();
        try {
            this.viewer = new OpenFile(path, false);
        } catch (IOException e) {
            try (descriptor) {
                throw e;
            }
        }
    }

    /** Makes an empty file unless there is one, and makes its name durable. */
    public static void create(Path path) throws IOException {
        if (!Files.exists(path) && path.toFile().createNewFile()) {
            syncName(path);
        }
    }

    /** Lets those use a new file who may use another. */
    public static void copyPermissions(Path from, Path to) {
        PosixFileAttributeView source = Files.getFileAttributeView(from, PosixFileAttributeView.class);
        try {
            if (source != null) {
                Files.setPosixFilePermissions(to, source.readAttributes().permissions());
            }
        } catch (IOException e) {
            // Some file systems give all files the same permissions, and refuse to change them.
        }
    }

    /** Makes a file's entry in its folder durable. */
    public static void syncName(Path path) throws IOException {
        Path folder = path.toRealPath().resolveSibling(".");
        Uninterrupted.call(() -> {
            try (FileChannel channel = FileChannel.open(folder)) {
                channel.force(true);
                return true;
            } catch (IOException e) {
                // Windows and some network file systems cannot sync a folder.
                return false;
            }
        });
    }

    public OpenFile descriptor() {
        return descriptor;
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
        checkOpen();
        return file.length();
    }

    @Override
    public synchronized void read(long offset, byte[] target, int count) throws IOException {
        checkOpen();
        file.seek(offset);
        file.readFully(target, 0, count);
    }

    @Override
    public synchronized ByteBuffer view(long offset, int count) throws IOException {
        long windowStart = offset / MAX_VIEW_BYTES * MAX_VIEW_BYTES;
        int start = (int) (offset - windowStart);
        ByteBuffer window = windows.get(windowStart);
        if (window == null || window.capacity() - start < count) {
            window = mapWindow(windowStart);
            windows.put(windowStart, window);
        }
        return window.slice(start, count);
    }

    private ByteBuffer mapWindow(long start) throws IOException {
        while (true) {
            long length = length();
            try {
                return viewer.map(FileChannel.MapMode.READ_ONLY, start, Math.min(length - start, Integer.MAX_VALUE));
            } catch (IOException e) {
                if (length() == length) {
                    throw e;
                }
            }
        }
    }

    @Override
    public synchronized void write(long offset, byte[] source, int from, int count) throws IOException {
        checkOpen();
        file.seek(offset);
        file.write(source, from, count);
    }

    @Override
    public void sync() throws IOException {
        file.getFD().sync();
    }

    @Override
    public synchronized void truncate(long length) throws IOException {
        checkOpen();
        file.setLength(length);
    }

    /** The descriptor may outlive this disk, and serve another. */
    private void checkOpen() throws IOException {
        if (closed) {
            throw new IOException("the file is closed");
        }
    }

    @Override
    public synchronized void close() throws IOException {
        if (!closed) {
            closed = true;
            windows.clear();
            try (descriptor) {
                viewer.close();
            }
        }
    }
}
