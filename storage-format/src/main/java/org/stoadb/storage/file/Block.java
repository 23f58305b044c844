package org.stoadb.storage.file;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.storage.disk.Disk;
import org.stoadb.storage.share.Peers;

/**
 * A pointer to immutable bytes: pointers to child blocks, then a payload. A stored block has one parent. An instance
 * checks the bytes before their first use and remembers that it has. Two are equal if they point at the same bytes.
 */
public final class Block {
    static final int POINTER_BYTES = Peers.POINTER_BYTES;
    private static final int CHECK_STEP_BYTES = 32 << 10;

    private final Disk disk;
    final long offset;
    final long commit;
    final int length;
    private final int childCount;
    private final int checksum;

    private boolean verified;
    private @Nullable List<Block> children;
    private volatile @Nullable ByteBuffer payload;

    /** A block that was just written. */
    Block(Disk disk, long offset, long commit, int length, int checksum, List<Block> children) {
        this.disk = disk;
        this.offset = offset;
        this.commit = commit;
        this.length = length;
        this.childCount = children.size();
        this.checksum = checksum;
        this.children = children;
        this.verified = true;
    }

    /** Reads a pointer. */
    Block(Disk disk, ByteBuffer pointer) {
        this.disk = disk;
        this.offset = pointer.getLong();
        this.commit = pointer.getLong();
        this.length = pointer.getInt();
        this.childCount = pointer.getInt();
        this.checksum = pointer.getInt();
        pointer.position(pointer.position() + Integer.BYTES);
    }

    byte[] pointer() {
        byte[] bytes = new byte[POINTER_BYTES];
        ByteBuffer pointer = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
        pointer.putLong(offset)
                .putLong(commit)
                .putInt(length)
                .putInt(childCount)
                .putInt(checksum);
        return bytes;
    }

    /** A pointer to the same bytes that nobody will follow any further. */
    Block asLeaf() {
        return new Block(disk, offset, commit, length, checksum, List.of());
    }

    boolean hasChildren() {
        return childCount > 0;
    }

    long footprint() {
        return FreeSpace.footprint(length);
    }

    /** Reads the block afresh and checks it, and so on down through the children that are chosen. */
    public void verifyTree(Predicate<Block> which, Runnable checkCancelled) {
        checkCancelled.run();
        copy();
        children().stream().filter(which).forEach(child -> child.verifyTree(which, checkCancelled));
    }

    /** Checks that no two blocks of the tree share a byte. */
    public void verifyLayout() {
        long end = Header.FIRST_BLOCK_OFFSET;
        for (Block block : Compaction.inFileOrder(this)) {
            if (block.offset < end) {
                throw block.damage("two blocks overlap");
            }
            end = block.offset + block.footprint();
        }
    }

    public synchronized List<Block> children() {
        if (children == null) {
            children = childCount == 0 ? List.of() : readChildren(copy());
        }
        return children;
    }

    /** The payload in place, as a little-endian direct buffer. It is shared, so its position must not be moved. */
    public ByteBuffer payload() {
        ByteBuffer known = payload;
        return known != null ? known : mapPayload();
    }

    /** A copy of the payload on the heap, for a block that is read once. */
    public synchronized PayloadReader read() {
        ByteBuffer bytes = copy();
        if (children == null) {
            children = readChildren(bytes);
        }
        return new PayloadReader(bytes.position(childCount * POINTER_BYTES));
    }

    /** The children, or null if the block is damaged. */
    @Nullable
    List<Block> childrenIfWhole() {
        try {
            return children();
        } catch (StoaException e) {
            if (e.state() == SqlState.CORRUPT) {
                return null;
            }
            throw e;
        }
    }

    private List<Block> readChildren(ByteBuffer bytes) {
        List<Block> blocks = new ArrayList<>(childCount);
        for (int i = 0; i < childCount; i++) {
            blocks.add(new Block(disk, bytes));
        }
        return List.copyOf(blocks);
    }

    /** All the bytes, checked, on the heap. */
    ByteBuffer copy() {
        try {
            byte[] bytes = new byte[length];
            // Writing an empty block does not lengthen the file, so it may lie past the end.
            if (length > 0) {
                checkBounds();
                disk.read(offset, bytes, length);
            }
            verify(checksum(bytes, 0, length));
            return ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private synchronized ByteBuffer mapPayload() {
        ByteBuffer known = payload;
        if (known != null) {
            return known;
        }
        try {
            checkBounds();
            ByteBuffer view = disk.view(offset, length);
            if (!verified) {
                verify(checksum(view));
            }
            int start = childCount * POINTER_BYTES;
            known = view.slice(start, length - start).order(LITTLE_ENDIAN);
            payload = known;
            return known;
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private void checkBounds() throws IOException {
        if (offset + length > disk.length()) {
            throw damage("the file ends before the block");
        }
    }

    private void verify(int actualChecksum) {
        if (actualChecksum != checksum) {
            throw damage("wrong checksum in the block");
        }
        verified = true;
    }

    static int checksum(byte[] bytes, int from, int count) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, from, count);
        return (int) crc.getValue();
    }

    /** Goes through the heap: a checksum over a mapping whose file has shrunk kills the JVM, and a copy only throws. */
    private static int checksum(ByteBuffer view) {
        CRC32C crc = new CRC32C();
        byte[] step = new byte[Math.min(view.capacity(), CHECK_STEP_BYTES)];
        for (int at = 0; at < view.capacity(); at += step.length) {
            int count = Math.min(step.length, view.capacity() - at);
            view.get(at, step, 0, count);
            crc.update(step, 0, count);
        }
        return (int) crc.getValue();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Block block
                && offset == block.offset
                && commit == block.commit
                && length == block.length
                && checksum == block.checksum;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(offset / Long.BYTES) ^ checksum;
    }

    private StoaException damage(String what) {
        return SqlState.CORRUPT.error(
                disk.name() + " is damaged: " + what + " at offset " + offset + "; restore it from a backup");
    }

    private StoaException unreadable(IOException cause) {
        return SqlState.IO_ERROR.error(
                "cannot read " + disk.name() + " at offset " + offset + ": " + cause.getMessage(), cause);
    }
}
