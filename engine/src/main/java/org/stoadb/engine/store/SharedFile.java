package org.stoadb.engine.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.stoadb.error.SqlState;
import org.stoadb.storage.disk.FileDisk;
import org.stoadb.storage.file.DatabaseFile;
import org.stoadb.storage.share.Guest;
import org.stoadb.storage.share.LockFile;
import org.stoadb.storage.share.Peers;

/** A file that this class loader has open. All who open one real path share its {@link Store}. */
final class SharedFile {
    private static final Map<Path, SharedFile> OPEN = new HashMap<>();

    private final Path path;
    private final DatabaseFile file;
    private final Store store;
    private volatile boolean hasWritingUser;
    private int users;

    private SharedFile(Path path, DatabaseFile file) {
        this.path = path;
        this.file = file;
        this.store = new Store(file, path, () -> hasWritingUser, this::release);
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
                SharedFile shared = OPEN.containsKey(realPath) ? OPEN.get(realPath) : openFirst(realPath);
                OPEN.put(realPath, shared);
                return shared.addUser(readOnly);
            } catch (IOException e) {
                throw SqlState.CANNOT_OPEN.error("cannot open the database '" + path + "': " + e.getMessage(), e);
            }
        }
    }

    private static SharedFile openFirst(Path realPath) throws IOException {
        boolean writable = Files.isWritable(realPath);
        FileDisk disk = new FileDisk(realPath, writable);
        Peers peers = Peers.NONE;
        try {
            DatabaseFile.recognize(disk);
            peers = writable ? join(realPath, disk) : new Guest(disk.descriptor(), "its file cannot be written");
            return new SharedFile(realPath, new DatabaseFile(disk, peers));
        } catch (IOException | RuntimeException e) {
            try (disk;
                    Peers joined = peers) {
                throw e;
            }
        }
    }

    private static Peers join(Path realPath, FileDisk disk) {
        try {
            return LockFile.join(realPath, disk.descriptor());
        } catch (IOException e) {
            return new Guest(disk.descriptor(), "its lock file cannot be written: " + e.getMessage());
        }
    }

    private Store addUser(boolean readOnly) {
        if (!readOnly && !hasWritingUser) {
            file.recover();
            hasWritingUser = true;
        }
        users++;
        return store;
    }

    private void release() throws IOException {
        synchronized (OPEN) {
            if (--users == 0) {
                OPEN.remove(path);
                file.close();
            }
        }
    }
}
