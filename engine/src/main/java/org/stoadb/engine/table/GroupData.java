package org.stoadb.engine.table;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.storage.file.Block;
import org.stoadb.storage.file.BlockWriter;
import org.stoadb.storage.file.PayloadReader;
import org.stoadb.storage.file.PayloadWriter;
import org.stoadb.type.DataType;

/** The immutable content of a row group, which many versions of a table share. */
final class GroupData {
    /** The rows that a group should have. */
    static final int TARGET_ROWS = 1 << 17;

    final long firstRowId;
    final int rowCount;
    final int liveCount;

    /** About how much memory the rows take once decoded. */
    final long plainBytes;

    final List<Chunk> chunks;
    final long @Nullable [] deleted;

    @Nullable
    Block block;

    GroupData(long firstRowId, int rowCount, long plainBytes, List<Chunk> chunks, long @Nullable [] deleted) {
        this.firstRowId = firstRowId;
        this.rowCount = rowCount;
        this.plainBytes = plainBytes;
        this.chunks = chunks;
        this.deleted = deleted;
        int deletedCount = 0;
        for (int i = 0; deleted != null && i < deleted.length; i++) {
            deletedCount += Long.bitCount(deleted[i]);
        }
        this.liveCount = rowCount - deletedCount;
    }

    long endRowId() {
        return firstRowId + rowCount;
    }

    boolean isDeleted(int row) {
        return deleted != null && (deleted[row >>> 6] & 1L << row) != 0;
    }

    long[] liveRowIds() {
        long[] ids = new long[liveCount];
        for (int row = 0, count = 0; row < rowCount; row++) {
            if (!isDeleted(row)) {
                ids[count++] = firstRowId + row;
            }
        }
        return ids;
    }

    /** A bitmap of the deleted rows for the caller to add to. */
    long[] copyOfDeleted() {
        return deleted == null ? new long[bitmapWords(rowCount)] : deleted.clone();
    }

    private static int bitmapWords(int rowCount) {
        return (rowCount + 63) >>> 6;
    }

    GroupData startingAt(long rowId) {
        return new GroupData(rowId, rowCount, plainBytes, chunks, deleted);
    }

    GroupData withDeleted(long[] bitmap) {
        return new GroupData(firstRowId, rowCount, plainBytes, chunks, bitmap);
    }

    GroupData withChunks(List<Chunk> newChunks, long newPlainBytes) {
        return new GroupData(firstRowId, rowCount, newPlainBytes, newChunks, deleted);
    }

    long heapBytes() {
        long bytes = 0;
        for (Chunk chunk : chunks) {
            bytes += chunk.heapBytes();
        }
        return bytes;
    }

    Block store(BlockWriter writer) {
        if (block == null) {
            PayloadWriter out = new PayloadWriter();
            out.putLong(firstRowId);
            out.putInt(rowCount);
            out.putLong(plainBytes);
            out.putOptional(deleted, bitmap -> out.putLongs(bitmap, bitmap.length));
            List<Block> children = new ArrayList<>();
            for (Chunk chunk : chunks) {
                chunk.write(out, children);
            }
            block = writer.write(children, out);
        }
        return block;
    }

    static GroupData load(Block block, List<DataType> types) {
        PayloadReader in = block.read();
        long firstRowId = in.getLong();
        int rowCount = in.getInt();
        long plainBytes = in.getLong();
        long[] deleted = in.getFlag() ? in.getLongs(bitmapWords(rowCount)) : null;
        Iterator<Block> children = block.children().iterator();
        List<Chunk> chunks = new ArrayList<>();
        for (DataType type : types) {
            chunks.add(Chunk.read(type.form(), rowCount, in, children));
        }
        GroupData group = new GroupData(firstRowId, rowCount, plainBytes, chunks, deleted);
        group.block = block;
        return group;
    }
}
