package org.stoadb.storage.file;

import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.storage.disk.Disk;
import org.stoadb.storage.share.Peers;

/** Finds the latest commit in a file's two headers, recovers after a crash, and makes the next commit durable. */
final class Commits {
    private final Disk disk;
    private final Peers peers;
    private final Syncs syncs;

    private volatile Header latest = Header.INITIAL;
    private long seenVersion = -1;
    private boolean hasTurn;

    Commits(Disk disk, Peers peers, Syncs syncs) {
        this.disk = disk;
        this.peers = peers;
        this.syncs = syncs;
    }

    /** Reads the headers only if a peer may have changed them. */
    synchronized Header latest() throws IOException {
        long version = hasTurn ? seenVersion : peers.version();
        while (version != seenVersion) {
            Header.Slots slots = Header.Slots.read(disk);
            Header found = choose(slots, (version & 1) != 0);
            if (slots.equals(Header.Slots.read(disk)) && !peers.hasMovedOnFrom(version)) {
                adopt(found);
                seenVersion = version;
            } else {
                version = peers.version();
            }
        }
        return latest;
    }

    /** Keeps the blocks that are loaded if the commit is the same. */
    private void adopt(Header found) {
        if (found.commit() != latest.commit() || !Objects.equals(found.root(), latest.root()) || !found.writable()) {
            latest = found;
        }
    }

    /** Slots differ only within a commit or after a crash in one, which is the one time that a commit may be dropped. */
    private static Header choose(Header.Slots slots, boolean committing) {
        Header newer = slots.newer();
        Header older = slots.older();
        if (newer.commit() == older.commit()) {
            return newer;
        }
        return !committing && (newer.blocksSynced() || isWhole(newer.root(), newer.commit())) ? newer : older;
    }

    private static boolean isWhole(@Nullable Block block, long commit) {
        if (block == null || block.commit != commit) {
            return true;
        }
        try {
            block.read();
        } catch (StoaException e) {
            if (e.state() == SqlState.CORRUPT) {
                return false;
            }
            throw e;
        }
        return block.children().stream().allMatch(child -> isWhole(child, commit));
    }

    /** Makes the latest commit durable and the only one, since the space of any other is about to be reused. */
    Header startTurn() throws IOException {
        Header.Slots slots = Header.Slots.read(disk);
        Header found = choose(slots, false);
        if (!found.writable()) {
            throw SqlState.READ_ONLY.error(disk.name() + " has features of a newer format; upgrade Stoa to change it");
        }
        if (!slots.areAlike()) {
            settle(found);
        }
        synchronized (this) {
            adopt(found);
            peers.advanceVersion(false);
            hasTurn = true;
            return latest;
        }
    }

    private void settle(Header header) throws IOException {
        if (Header.isUnwritten(disk)) {
            header.write(disk, 0);
        }
        for (int slot = 0; slot < 2; slot++) {
            Header found = Header.read(disk, slot);
            if (found == null || found.commit() != header.commit()) {
                syncs.sync();
                header.write(disk, slot);
                syncs.sync();
            }
        }
    }

    synchronized void endTurn() {
        if (hasTurn) {
            seenVersion = peers.version();
            hasTurn = false;
        }
    }

    /**
     * Makes a tree the current one. A small commit costs one sync, as its header may reach the disk before its blocks:
     * recovery then finds their checksums wrong. A large one would make that check slow, so it syncs its blocks first.
     */
    void commit(Block root, boolean syncBlocksFirst) throws IOException {
        Header next = new Header(latest.commit() + 1, root, syncBlocksFirst, true);
        if (syncBlocksFirst) {
            syncs.sync();
        }
        peers.advanceVersion(true);
        try {
            writeDurably(next);
            latest = next;
            copyToOtherSlot(next);
        } finally {
            peers.advanceVersion(false);
        }
    }

    /** After a failed sync the system may still show blocks that it never wrote, so nobody must build on them. */
    private void writeDurably(Header next) throws IOException {
        try {
            next.write(disk, next.ownSlot());
            syncs.sync();
        } catch (IOException e) {
            try {
                Header.erase(disk, next.ownSlot());
            } catch (IOException again) {
                e.addSuppressed(again);
            }
            throw e;
        }
    }

    /** With both slots alike, later damage is reported and is never taken for a commit that did not finish. */
    private void copyToOtherSlot(Header next) {
        try {
            next.write(disk, 1 - next.ownSlot());
        } catch (IOException e) {
            // The commit is durable all the same, and the next writer, or closing, makes the slots alike.
        }
    }
}
