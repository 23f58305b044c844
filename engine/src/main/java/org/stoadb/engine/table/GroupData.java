package org.stoadb.engine.table;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.storage.file.Block;
import org.stoadb.storage.file.BlockWriter;
import org.stoadb.storage.file.PayloadReader;
import org.stoadb.storage.file.PayloadWriter;
import org.stoadb.storage.statistics.ChunkStatistics;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;

/** The immutable content of a row group, which many versions of a table share. */
final class GroupData {
    /** The rows that a group should have. */
    static final int TARGET_ROWS = 1 << 17;

    private static final int PLAIN = 0;
    private static final int ENCODED = 1;
    private static final int ENCODED_AS_CODES = 2;

    final long firstRowId;
    final int rowCount;
    final int liveCount;

    /** About how much memory the rows take once decoded. */
    final long plainBytes;

    final List<Chunk> chunks;
    final long @Nullable [] deleted;
    private @Nullable Block block;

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

    long[] rowIds(boolean deletedToo) {
        long[] ids = new long[deletedToo ? rowCount : liveCount];
        for (int row = 0, count = 0; row < rowCount; row++) {
            if (deletedToo || !isDeleted(row)) {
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
            bytes += chunk instanceof VectorChunk plain ? plain.vector().retainedBytes() : 0;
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
                writeChunk(chunk, out, children);
            }
            block = writer.write(children, out);
        }
        return block;
    }

    private void writeChunk(Chunk chunk, PayloadWriter out, List<Block> children) {
        if (chunk instanceof Chunk.Encoded encoded) {
            children.add(encoded.block());
            out.putByte(encoded.coded() ? ENCODED_AS_CODES : ENCODED);
            out.putBytes(Bytes.of(encoded.statistics().toBytes()));
        } else {
            out.putByte(PLAIN);
            PlainVectors.write(((VectorChunk) chunk).vector(), rowCount, out);
        }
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
            int kind = in.getByte();
            chunks.add(
                    kind == PLAIN
                            ? new VectorChunk(PlainVectors.read(type.form(), rowCount, in), rowCount)
                            : new Chunk.Encoded(
                                    children.next(),
                                    kind == ENCODED_AS_CODES,
                                    ChunkStatistics.fromBytes(in.getBytes())));
        }
        GroupData group = new GroupData(firstRowId, rowCount, plainBytes, chunks, deleted);
        group.block = block;
        return group;
    }
}
