package org.stoadb.storage.file;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.stoadb.storage.disk.Disk;
import org.stoadb.storage.share.Peers;

/** The trees that are being read, here and by peers. */
final class Pins {
    private final Disk disk;
    private final Peers peers;
    private final Commits commits;
    private final List<Pin> held = new ArrayList<>();

    record Tree(long commit, Block root) {}

    Pins(Disk disk, Peers peers, Commits commits) {
        this.disk = disk;
        this.peers = peers;
        this.commits = commits;
    }

    synchronized Pin pinLatest() throws IOException {
        Peers.Claim claim = peers.claim();
        Header latest;
        try {
            latest = commits.latest();
        } catch (IOException | RuntimeException | Error e) {
            claim.release();
            throw e;
        }
        Pin newest = held.isEmpty() ? null : held.get(held.size() - 1);
        if (newest != null && newest.commit == latest.commit() && Objects.equals(newest.root, latest.root())) {
            claim.release();
            return newest.share();
        }
        Pin pin = new Pin(this, latest.commit());
        register(pin, latest.root(), claim);
        return pin.share();
    }

    /** Registers a pin whose tree was not known when it was made. Without a root, it holds the whole file. */
    synchronized void registerIfHeld(Pin pin, @Nullable Block root) throws IOException {
        if (pin.holders > 0) {
            register(pin, root, peers.claim());
        }
    }

    private void register(Pin pin, @Nullable Block root, Peers.Claim claim) {
        pin.root = root;
        pin.claim = claim;
        held.add(pin);
        if (root != null || pin.commit == 0) {
            claim.narrow(pin.commit, root == null ? new byte[Block.POINTER_BYTES] : root.pointer());
        }
    }

    synchronized boolean isHeld(Pin pin) {
        return pin.holders > 0;
    }

    synchronized void share(Pin pin) {
        pin.holders++;
    }

    synchronized void release(Pin pin) {
        if (--pin.holders == 0 && pin.claim != null) {
            held.remove(held.lastIndexOf(pin));
            pin.claim.release();
        }
    }

    /** The trees that anyone reads, or null if that is not known. */
    @Nullable
    List<Tree> trees() throws IOException {
        List<Peers.Claimed> claimed = peers.claimed();
        List<Tree> trees = new ArrayList<>();
        if (claimed == null || !addOwnTrees(trees)) {
            return null;
        }
        for (Peers.Claimed claim : claimed) {
            trees.add(
                    new Tree(claim.commit(), new Block(disk, claim.rootPointer().order(LITTLE_ENDIAN))));
        }
        return trees;
    }

    private synchronized boolean addOwnTrees(List<Tree> trees) {
        for (Pin pin : held) {
            if (pin.root != null) {
                trees.add(new Tree(pin.commit, pin.root));
            } else if (pin.commit > 0) {
                return false;
            }
        }
        return true;
    }
}
