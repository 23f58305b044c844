package org.stoadb.storage.disk;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A descriptor whose locks are safe from other copies of Stoa in this JVM. A POSIX process loses all its locks on a file
 * when it closes any descriptor of it, so none is closed until the last user, in whichever class loader, has left.
 */
public final class OpenFile implements Closeable {
    /** Descriptors that wait for the other users to leave, and may be taken up again meanwhile. */
    private static final Set<OpenFile> PARKED = ConcurrentHashMap.newKeySet();

    /** Class loaders share system properties and interned strings, so this names the count of users and guards it. */
    private final String key;

    private final boolean writable;
    private final RandomAccessFile file;

    /** Opens a file that exists. */
    public OpenFile(Path path, boolean writable) throws IOException {
        Object inode = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
        this.key = ("org.stoadb.users." + Objects.requireNonNullElse(inode, path)).intern();
        this.writable = writable;
        synchronized (key) {
            RandomAccessFile parked = unpark();
            this.file = parked != null ? parked : new RandomAccessFile(path.toFile(), writable ? "rw" : "r");
            System.setProperty(key, String.valueOf(users() + 1));
        }
    }

    /** The same in all processes that have this file open, under whatever name. */
    public int identity() {
        return key.hashCode();
    }

    /** Unlike a channel, this survives an interrupt. */
    public RandomAccessFile bytes() {
        return file;
    }

    /** Returns null if another process, or another user in this one, is in the way. Release it before closing. */
    public @Nullable FileLock tryLock(long position, long size, boolean shared) throws IOException {
        try {
            return file.getChannel().tryLock(position, size, shared);
        } catch (OverlappingFileLockException e) {
            return null;
        }
    }

    /** Whether anyone holds a lock within the range. */
    public boolean isLocked(long position, long size) throws IOException {
        try (FileLock probe = tryLock(position, size, false)) {
            return probe == null;
        }
    }

    public ByteBuffer map(FileChannel.MapMode mode, long position, long size) throws IOException {
        return Uninterrupted.call(() -> file.getChannel().map(mode, position, size));
    }

    @Override
    public void close() throws IOException {
        synchronized (key) {
            if (users() > 1) {
                System.setProperty(key, String.valueOf(users() - 1));
                PARKED.add(this);
                Thread closer = new Thread(this::closeAfterOtherUsers, "stoa-closer");
                closer.setDaemon(true);
                closer.start();
            } else {
                System.clearProperty(key);
                key.notifyAll();
                file.close();
            }
        }
    }

    private int users() {
        return Integer.getInteger(key, 0);
    }

    private @Nullable RandomAccessFile unpark() {
        for (OpenFile parked : PARKED) {
            if (parked.key.equals(key) && parked.writable == writable) {
                PARKED.remove(parked);
                key.notifyAll();
                return parked.file;
            }
        }
        return null;
    }

    private void closeAfterOtherUsers() {
        synchronized (key) {
            try {
                while (users() > 0 && PARKED.contains(this)) {
                    key.wait();
                }
                if (PARKED.remove(this)) {
                    file.close();
                }
            } catch (InterruptedException | IOException e) {
                // Its writes were synced, and an open descriptor harms nobody.
            }
        }
    }
}
