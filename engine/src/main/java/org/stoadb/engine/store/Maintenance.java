package org.stoadb.engine.store;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.stoadb.engine.change.TableAlteration;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.table.Table;
import org.stoadb.engine.table.TableCheck;
import org.stoadb.error.SqlState;
import org.stoadb.storage.disk.FileDisk;
import org.stoadb.storage.file.Block;
import org.stoadb.storage.file.BlockWriter;
import org.stoadb.storage.file.Compaction;
import org.stoadb.storage.file.DatabaseFile;
import org.stoadb.storage.share.Peers;

/** Work on a whole database, as it was last committed. */
public record Maintenance(Store store, QueryContext context) {
    private static final Duration WAIT_FOR_READERS = Duration.ofSeconds(2);
    private static final Duration POLL = Duration.ofMillis(2);

    /** Drops deleted rows, and then shrinks the file as far as readers allow. Each step is a commit of its own. */
    public void vacuum(TransactionOptions options) {
        purgeTables(options);
        for (Compaction step : Compaction.values()) {
            // Moving blocks while a reader holds their old places would only make the file larger.
            boolean mayRun = step == Compaction.MARK || awaitEarlierReaders();
            BlockWriter writer = store.startWriting(options, context::checkCancelled);
            try {
                (mayRun ? step : Compaction.CUT).run(writer, context::checkCancelled);
            } finally {
                store.endWriting(writer);
            }
            if (!mayRun) {
                return;
            }
        }
    }

    private void purgeTables(TransactionOptions options) {
        try (TemporarySchema none = new TemporarySchema(new MemoryBudget(0));
                Transaction transaction = store.begin(none, options)) {
            transaction.lock(context);
            for (Table table : transaction.catalog().tables()) {
                if (table.hasRemains()) {
                    try (QueryContext scope = context.newScope()) {
                        transaction.alter(table.name(), scope, TableAlteration::purge);
                    }
                }
            }
            transaction.commit();
        }
    }

    private boolean awaitEarlierReaders() {
        long start = System.nanoTime();
        while (store.file.hasEarlierReaders()) {
            context.checkCancelled();
            if (System.nanoTime() - start > WAIT_FOR_READERS.toNanos()) {
                return false;
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
        return true;
    }

    /** Reads all of the database afresh, and throws at the first damage. */
    public void check() {
        Store.Snapshot snapshot = store.snapshot();
        try {
            store.file.verifyHeaders();
            List<Table> tables = snapshot.namespace().tables();
            tables.forEach(table -> TableCheck.run(table, context));
            Block root = snapshot.pin().root();
            if (root != null) {
                snapshot.namespace().verifyAllButTables(context::checkCancelled);
                root.verifyLayout();
            }
        } finally {
            snapshot.pin().release();
        }
    }

    /** Writes a packed copy, which takes its name only once it is whole and durable. */
    public void backUpTo(Path target) {
        try {
            if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
                throw new FileAlreadyExistsException(null, null, "it exists; delete it, or choose another name");
            }
            Path folder = target.toAbsolutePath().resolveSibling(".");
            if (!Files.isDirectory(folder)) {
                throw new IOException("its folder does not exist");
            }
            Path partial = Files.createTempFile(folder, target.getFileName() + ".", ".partial");
            try {
                copyTo(partial);
                Files.move(partial, target);
            } finally {
                Files.deleteIfExists(partial);
            }
            FileDisk.syncName(target);
        } catch (IOException e) {
            throw SqlState.IO_ERROR.error("cannot back up to '" + target + "': " + e.getMessage(), e);
        }
    }

    private void copyTo(Path empty) throws IOException {
        Store.Snapshot snapshot = store.snapshot();
        try (DatabaseFile copy = new DatabaseFile(new FileDisk(empty, true), Peers.NONE)) {
            WriteQueue queue = new WriteQueue(copy);
            BlockWriter writer = queue.enter(Duration.ZERO, context::checkCancelled);
            try {
                Block root = snapshot.pin().root();
                if (root != null) {
                    writer.commit(writer.copy(root, block -> true, context::checkCancelled));
                }
            } finally {
                queue.leave(writer);
            }
        } finally {
            snapshot.pin().release();
        }
        if (store.path != null) {
            FileDisk.copyPermissions(store.path, empty);
        }
    }
}
