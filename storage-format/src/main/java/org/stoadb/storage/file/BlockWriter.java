package org.stoadb.storage.file;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.storage.disk.Disk;

/**
 * Writes the blocks of one commit, from any number of threads. Nobody frees a block: a commit finds those that the old
 * tree had and the new one lacks, at a cost that follows what changed.
 */
public final class BlockWriter implements AutoCloseable {
    private static final long SMALL_COMMIT_BYTES = 1 << 20;
    private static final long BACKGROUND_SYNC_BYTES = 16 << 20;
    private static final long MIN_SWEEP_BYTES = 4 << 20;

    private final DatabaseFile file;
    private final Disk disk;
    private final FreeSpace freeSpace;
    private final Pins pins;
    private final long commit;

    /** What closing gives back: this writer's blocks, until a commit puts the replaced ones in their place. */
    private List<Block> expendable = new ArrayList<>();

    private long writtenBytes;
    private long writtenBytesAtSweep;

    BlockWriter(DatabaseFile file, Disk disk, FreeSpace freeSpace, Pins pins) {
        this.file = file;
        this.disk = disk;
        this.freeSpace = freeSpace;
        this.pins = pins;
        this.commit = file.lastCommit() + 1;
    }

    /** The number that the commit will have. */
    public long commitNumber() {
        return commit;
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
        ByteBuffer buffer = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
        for (Block child : children) {
            child.writePointer(buffer);
        }
        buffer.put(payload.array(), 0, payload.size());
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
            throw SqlState.IO_ERROR.error("cannot write to " + disk.name() + ": " + e.getMessage(), e);
        }
        return block;
    }

    private synchronized void track(Block block) {
        expendable.add(block);
        long before = writtenBytes;
        writtenBytes += block.length;
        if (writtenBytes / BACKGROUND_SYNC_BYTES > before / BACKGROUND_SYNC_BYTES) {
            file.syncInBackground();
        }
    }

    /** Whether so much has been written since the last {@link #sweep} that another is worth its cost. */
    public synchronized boolean wantsSweep() {
        return writtenBytes - writtenBytesAtSweep > MIN_SWEEP_BYTES;
    }

    /** Gives back the blocks written so far that a tree lacks, so that a long transaction reuses its own space. */
    public synchronized void sweep(Block root) {
        Set<Block> reached = reach(root);
        List<Block> kept = new ArrayList<>();
        for (Block block : expendable) {
            if (reached.contains(block)) {
                kept.add(block);
            } else {
                pins.retire(block);
            }
        }
        expendable = kept;
        writtenBytesAtSweep = writtenBytes;
    }

    /** Durably makes the tree the file's content. Readers must be shown it before this writer is closed. */
    public synchronized void commit(Block root) {
        Set<Block> reached = reach(root);
        List<Block> dead = new ArrayList<>();
        for (Block block : expendable) {
            if (!reached.contains(block)) {
                dead.add(block);
            }
        }
        collectUnreached(file.root(), reached, dead);
        file.commit(root, writtenBytes > SMALL_COMMIT_BYTES);
        expendable = dead;
    }

    /** The new blocks of a tree, and the older blocks that they point at. */
    private Set<Block> reach(Block root) {
        Set<Block> reached = Collections.newSetFromMap(new IdentityHashMap<>());
        reach(root, reached);
        return reached;
    }

    private void reach(Block block, Set<Block> reached) {
        boolean firstVisit = reached.add(block);
        assert firstVisit : "a block has two parents";
        if (block.commit == commit) {
            for (Block child : block.children()) {
                reach(child, reached);
            }
        }
    }

    private static void collectUnreached(@Nullable Block old, Set<Block> reached, List<Block> dead) {
        if (old != null && !reached.contains(old)) {
            dead.add(old);
            for (Block child : old.children()) {
                collectUnreached(child, reached, dead);
            }
        }
    }

    /** Ends the commit, or abandons it if it was not made. */
    @Override
    public synchronized void close() {
        freeSpace.endCommit();
        expendable.forEach(pins::retire);
        expendable.clear();
    }
}
