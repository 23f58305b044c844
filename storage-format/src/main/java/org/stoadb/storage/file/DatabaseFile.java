package org.stoadb.storage.file;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.storage.disk.Disk;
import org.stoadb.storage.share.Peers;

/** An open file: its latest commit, and the way to the next. One of its user's threads at a time may try to write. */
public final class DatabaseFile implements AutoCloseable {
    final Disk disk;
    final Syncs syncs;
    final Commits commits;
    final Pins pins;
    final Space space;
    private final Peers peers;
    private volatile boolean written;

    /** Writes nothing yet. Closing it closes the disk and leaves the peers. */
    public DatabaseFile(Disk disk, Peers peers) {
        this.disk = disk;
        this.peers = peers;
        this.syncs = new Syncs(disk);
        this.commits = new Commits(disk, peers, syncs);
        this.pins = new Pins(disk, peers, commits);
        this.space = new Space(disk);
    }

    /** Refuses a file that is not Stoa's, or is of a newer format. */
    public static void recognize(Disk disk) throws IOException {
        Header.Slots.read(disk);
    }

    /** Holds the latest commit of any process. */
    public Pin pinLatest() {
        try {
            return pins.pinLatest();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** Whether anyone may be reading a commit before the latest. */
    public boolean hasEarlierReaders() {
        try {
            long latest = commits.latest().commit();
            List<Pins.Tree> trees = pins.trees();
            return trees == null || trees.stream().anyMatch(tree -> tree.commit() < latest);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** Starts the next commit, or returns null if a peer is writing. Then try again, or {@link #stopWaiting}. */
    public @Nullable BlockWriter tryStartWriting() {
        boolean mustEndTurn = true;
        try {
            syncs.checkHealthy();
            BlockWriter writer = peers.tryTakeTurn() ? newWriter() : null;
            mustEndTurn = false;
            return writer;
        } catch (IOException e) {
            throw unwritable(e);
        } finally {
            if (mustEndTurn) {
                endTurn();
            }
        }
    }

    private BlockWriter newWriter() throws IOException {
        Header latest = commits.startTurn();
        written = true;
        return new BlockWriter(this, latest, space.prepare(latest, pins.trees()));
    }

    public void stopWaiting() {
        endTurn();
    }

    void endTurn() {
        commits.endTurn();
        try {
            peers.endTurn();
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    /** Finishes a commit that a crash cut short, so that later damage to it cannot be taken for that crash. */
    public void recover() {
        try {
            if (!Header.isUnwritten(disk) && !Header.Slots.read(disk).areAlike()) {
                tidy();
            }
        } catch (IOException | StoaException e) {
            // Whoever next reads the headers meets the same fault and reports it.
        }
    }

    /** Reports a damaged header, which a reader otherwise passes over as long as the other is whole. */
    public void verifyHeaders() {
        try {
            long version = peers.version();
            Header.Slots slots = Header.Slots.read(disk);
            boolean isQuiet = (version & 1) == 0 && !peers.hasMovedOnFrom(version);
            if (isQuiet
                    && (slots.first() == null || slots.second() == null)
                    && slots.newer().commit() > 0) {
                throw SqlState.CORRUPT.error(disk.name() + " is damaged: wrong checksum in the header at offset "
                        + (slots.first() == null ? 0 : Header.SLOT_BYTES) + "; the next write will mend it");
            }
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** Makes the headers alike and cuts off the free end, unless a peer is writing and will do so itself. */
    private void tidy() {
        try (BlockWriter writer = tryStartWriting()) {
            if (writer == null) {
                stopWaiting();
            } else {
                writer.cutFreeEnd();
            }
        } catch (StoaException e) {
            // The file can be read as it is, and the next writer meets the same fault and reports it.
        }
    }

    StoaException unwritable(IOException cause) {
        return SqlState.IO_ERROR.error("cannot write to " + disk.name() + ": " + cause.getMessage(), cause);
    }

    private StoaException unreadable(IOException cause) {
        return SqlState.IO_ERROR.error("cannot read " + disk.name() + ": " + cause.getMessage(), cause);
    }

    @Override
    public void close() throws IOException {
        try (disk;
                peers) {
            try {
                if (written && !syncs.hasFailed()) {
                    tidy();
                    syncs.sync();
                }
            } finally {
                syncs.stop();
            }
        }
    }
}
