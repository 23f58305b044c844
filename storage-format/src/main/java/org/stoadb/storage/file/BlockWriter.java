package org.stoadb.storage.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.storage.disk.Disk;

/**
 * Writes the blocks of one commit, from any number of threads. Nobody frees a block: a commit finds those that the old
 * tree had and the new one lacks, at a cost that follows what changed.
 */
public final class BlockWriter implements AutoCloseable {
    private static final long SMALL_COMMIT_SECTORS = 256;
    private static final long BACKGROUND_SYNC_BYTES = 16 << 20;
    private static final long MIN_SWEEP_BYTES = 4 << 20;

    /** The commit that this one follows. */
    final Header base;

    private final DatabaseFile file;
    private final Disk disk;
    private final long commit;
    private final Pin cursors;
    private FreeSpace freeSpace;

    /** This writer's blocks that have not been swept. */
    private final List<Block> written = new ArrayList<>();

    /** The new blocks of the committed tree, and the older ones that they point at. */
    private Set<Block> committed = Set.of();

    private boolean hasTriedToCommit;
    private long writtenBytes;
    private long writtenBytesAtSweep;

    BlockWriter(DatabaseFile file, Header base, FreeSpace freeSpace) {
        this.file = file;
        this.disk = file.disk;
        this.base = base;
        this.freeSpace = freeSpace;
        this.commit = base.commit() + 1;
        this.cursors = new Pin(file.pins, commit);
    }

    /** Holds what this writer has written and will write, whether or not it is committed. */
    public Pin pin() {
        return cursors.share();
    }

    /** Writes a block that has no children. */
    public Block write(byte[] payload, int from, int count) {
        return write(List.of(), payload, from, count);
    }

    public Block write(PayloadWriter payload) {
        return write(payload.array(), 0, payload.size());
    }

    public Block write(List<Block> children, PayloadWriter payload) {
        byte[] bytes = new byte[children.size() * Block.POINTER_BYTES + payload.size()];
        System.arraycopy(payload.array(), 0, bytes, bytes.length - payload.size(), payload.size());
        return writeWithPointers(children, bytes);
    }

    /** Writes anew the chosen blocks of a tree, from this file or another, and those that lead to them. */
    public Block copy(Block block, Predicate<Block> which, Runnable checkCancelled) {
        checkCancelled.run();
        List<Block> children = new ArrayList<>();
        for (Block child : block.children()) {
            children.add(copy(child, which, checkCancelled));
        }
        return which.test(block) || !children.equals(block.children())
                ? writeWithPointers(children, block.copy().array())
                : block;
    }

    private Block writeWithPointers(List<Block> children, byte[] bytes) {
        ByteBuffer pointers = ByteBuffer.wrap(bytes);
        children.forEach(child -> pointers.put(child.pointer()));
        return write(List.copyOf(children), bytes, 0, bytes.length);
    }

    private Block write(List<Block> children, byte[] bytes, int from, int count) {
        if (count > Disk.MAX_VIEW_BYTES) {
            throw SqlState.LIMIT_EXCEEDED.error("one column of a row group takes more than 1 GB; store smaller values");
        }
        int checksum = Block.checksum(bytes, from, count);
        Block block = new Block(disk, freeSpace.allocate(count), commit, count, checksum, children);
        track(block);
        try {
            disk.write(block.offset, bytes, from, count);
        } catch (IOException e) {
            throw file.unwritable(e);
        }
        return block;
    }

    private synchronized void track(Block block) {
        written.add(block);
        long before = writtenBytes;
        writtenBytes += block.length;
        if (writtenBytes / BACKGROUND_SYNC_BYTES > before / BACKGROUND_SYNC_BYTES) {
            file.syncs.startInBackground();
        }
    }

    /** Whether no cursor is in the way of a {@link #sweep}, and enough has been written for one to be worth its cost. */
    public synchronized boolean wantsSweep() {
        return writtenBytes - writtenBytesAtSweep > MIN_SWEEP_BYTES && !file.pins.isHeld(cursors);
    }

    /** Gives back the blocks written so far that all these trees lack, so that a long transaction reuses its space. */
    public synchronized void sweep(List<Block> roots) {
        Set<Block> reached = new HashSet<>();
        roots.forEach(root -> reach(root, reached));
        writtenBut(reached).forEach(freeSpace::free);
        written.removeIf(block -> !reached.contains(block));
        writtenBytesAtSweep = writtenBytes;
    }

    /** Durably makes the tree the file's content. */
    public synchronized void commit(Block root) {
        Set<Block> reached = new HashSet<>();
        reach(root, reached);
        List<Block> replaced = new ArrayList<>();
        collectUnreached(base.root(), reached, replaced);
        hasTriedToCommit = true;
        try {
            file.syncs.checkHealthy();
            file.commits.commit(root, writtenBytes > SMALL_COMMIT_SECTORS * disk.sectorBytes());
        } catch (IOException e) {
            throw file.unwritable(e);
        }
        committed = reached;
        file.space.retire(replaced, base.commit());
        file.space.committed(commit);
    }

    private void reach(Block block, Set<Block> reached) {
        if (reached.add(block) && block.commit == commit) {
            for (Block child : block.children()) {
                reach(child, reached);
            }
        }
    }

    private static void collectUnreached(@Nullable Block old, Set<Block> reached, List<Block> dead) {
        if (old != null && !reached.contains(old)) {
            dead.add(old);
            // A damaged table can still be dropped. Its space is found when the file is next walked.
            for (Block child : Objects.requireNonNullElse(old.childrenIfWhole(), List.<Block>of())) {
                collectUnreached(child, reached, dead);
            }
        }
    }

    private List<Block> writtenBut(Set<Block> kept) {
        List<Block> rest = new ArrayList<>(written);
        rest.removeIf(kept::contains);
        return rest;
    }

    /** Puts all blocks after an offset, and after the present end of the file. Call it before writing any. */
    void appendFrom(long offset) {
        freeSpace = file.space.appendFrom(Math.max(offset, freeSpace.end()));
    }

    void fillFromStart() {
        freeSpace.fillFromStart();
    }

    void cutFreeEnd() {
        try {
            if (freeSpace.end() < disk.length()) {
                disk.truncate(freeSpace.end());
            }
        } catch (IOException e) {
            // Windows will not cut a mapped file. The space is reused later.
        }
    }

    /** Ends the commit, or abandons it if it was not made, and gives up the turn. */
    @Override
    public synchronized void close() {
        try {
            freeSpace.endCommit();
            if (file.pins.isHeld(cursors)) {
                keepForCursors();
            } else {
                writtenBut(committed).forEach(freeSpace::free);
            }
            if (!hasTriedToCommit && writtenBytes > 0) {
                // The disk may be full of what is now abandoned.
                cutFreeEnd();
            }
        } finally {
            file.endTurn();
        }
    }

    /** Cursors outlive their transaction, so what it wrote is listed in a block that every later writer will keep. */
    private void keepForCursors() {
        Block list;
        try {
            file.syncs.checkHealthy();
            list = write(written.stream().map(Block::asLeaf).toList(), new PayloadWriter());
        } catch (IOException | StoaException e) {
            list = null;
        }
        freeSpace.endCommit();
        file.space.retire(writtenBut(committed), commit);
        try {
            file.pins.registerIfHeld(cursors, list);
        } catch (IOException e) {
            throw file.unwritable(e);
        }
    }
}
