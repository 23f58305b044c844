package org.stoadb.storage.file;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.storage.disk.Disk;

/**
 * A pointer to immutable bytes: pointers to child blocks, then a payload. A stored block has one parent and one
 * instance, which checks the bytes before their first use and remembers that it has.
 */
public final class Block {
    static final int POINTER_BYTES = 32;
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

    void writePointer(ByteBuffer target) {
        target.putLong(offset).putLong(commit).putInt(length).putInt(childCount);
        target.putInt(checksum).putInt(0);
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

    private List<Block> readChildren(ByteBuffer bytes) {
        List<Block> blocks = new ArrayList<>(childCount);
        for (int i = 0; i < childCount; i++) {
            blocks.add(new Block(disk, bytes));
        }
        return List.copyOf(blocks);
    }

    private ByteBuffer copy() {
        try {
            checkBounds();
            byte[] bytes = new byte[length];
            disk.read(offset, bytes, length);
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

    private StoaException damage(String what) {
        return SqlState.CORRUPT.error(
                disk.name() + " is damaged: " + what + " at offset " + offset + "; restore it from a backup");
    }

    private StoaException unreadable(IOException cause) {
        return SqlState.IO_ERROR.error(
                "cannot read " + disk.name() + " at offset " + offset + ": " + cause.getMessage(), cause);
    }
}
