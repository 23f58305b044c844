package org.stoadb.engine.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.stoadb.error.SqlState;
import org.stoadb.storage.disk.FileDisk;
import org.stoadb.storage.disk.LockFile;
import org.stoadb.storage.file.DatabaseFile;

/** A file that is open in this JVM, under its lock. All who open one real path share its {@link Store}. */
final class SharedFile {
    private static final Map<Path, SharedFile> OPEN = new HashMap<>();

    private final Path path;
    private final LockFile lock;
    private final FileDisk disk;
    private final Store store;
    private volatile boolean writable;
    private int users;

    private SharedFile(Path path, LockFile lock, FileDisk disk, boolean readOnly) throws IOException {
        this.path = path;
        this.lock = lock;
        this.disk = disk;
        if (readOnly) {
            lock.lockForReading();
        } else {
            allowWrites();
        }
        this.store = new Store(new DatabaseFile(disk), this::isWritable, this::release);
    }

    static Store open(Path path, boolean readOnly) {
        synchronized (OPEN) {
            try {
                if (!readOnly) {
                    FileDisk.create(path);
                }
                if (!Files.isRegularFile(path)) {
                    throw new IOException(Files.exists(path) ? "it is not a regular file" : "there is no such file");
                }
                Path realPath = path.toRealPath();
                SharedFile file = find(realPath, readOnly || !LockFile.allowsWriting(realPath));
                file.users++;
                return file.store;
            } catch (IOException e) {
                throw SqlState.CANNOT_OPEN.error("cannot open the database '" + path + "': " + e.getMessage(), e);
            }
        }
    }

    private static SharedFile find(Path realPath, boolean readOnly) throws IOException {
        SharedFile file = OPEN.get(realPath);
        if (file == null) {
            file = openFirst(realPath, readOnly);
            OPEN.put(realPath, file);
        } else if (!readOnly && !file.writable) {
            file.allowWrites();
        }
        return file;
    }

    private static SharedFile openFirst(Path realPath, boolean readOnly) throws IOException {
        FileDisk disk = new FileDisk(realPath);
        LockFile lock = null;
        try {
            DatabaseFile.recognize(disk);
            lock = new LockFile(realPath);
            return new SharedFile(realPath, lock, disk, readOnly);
        } catch (IOException | RuntimeException e) {
            try (disk;
                    LockFile taken = lock) {
                throw e;
            }
        }
    }

    private void allowWrites() throws IOException {
        lock.lockForWriting();
        disk.allowWrites();
        writable = true;
    }

    private boolean isWritable() {
        return writable;
    }

    private void release(DatabaseFile file) throws IOException {
        synchronized (OPEN) {
            if (--users == 0) {
                OPEN.remove(path);
                try (lock) {
                    file.close();
                }
            }
        }
    }
}
