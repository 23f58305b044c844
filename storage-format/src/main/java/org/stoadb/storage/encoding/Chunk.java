package org.stoadb.storage.encoding;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.buffer.ByteWriter;
import org.stoadb.storage.encoding.buffer.DirectBuffers;
import org.stoadb.storage.encoding.buffer.Zstandard;
import org.stoadb.storage.encoding.integer.IntegerStream;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.ValueSet;
import org.stoadb.vector.Vector;

/** What the readers of every kind of chunk share. Subclasses are asked for at least one row. */
abstract class Chunk implements ChunkReader {
    static final int ZSTANDARD_TAG = 0;

    private @Nullable ByteBuffer decompressed;

    static void writeHeader(int tag, int rowCount, ByteWriter out) {
        out.putByte(tag).putInt(rowCount);
    }

    static Chunk open(ByteReader in, @Nullable Dictionary shared) {
        int tag = in.readByte();
        if (tag == ZSTANDARD_TAG) {
            ByteBuffer plain = Zstandard.decompress(in);
            Chunk chunk = open(new ByteReader(plain), shared);
            chunk.decompressed = plain;
            return chunk;
        }
        int rowCount = in.readInt();
        return switch (tag) {
            case NullableChunk.TAG -> new NullableChunk(in, rowCount, shared);
            case LongChunk.TAG -> new LongChunk(in, rowCount);
            case DoubleChunk.TAG -> new DoubleChunk(in, rowCount);
            case Int128Chunk.NARROW_TAG -> new Int128Chunk(in, rowCount, false);
            case Int128Chunk.WIDE_TAG -> new Int128Chunk(in, rowCount, true);
            case TextChunk.TAG -> new TextChunk(in, rowCount);
            case CodedChunk.LOCAL_TAG -> CodedChunk.withOwnDictionary(in, rowCount);
            case CodedChunk.SHARED_TAG -> CodedChunk.withSharedDictionary(in, rowCount, shared);
            default -> throw in.unknownEncoding(tag);
        };
    }

    /** Fills a target that has just been reset. */
    abstract void readRows(int firstRow, int count, Vector target);

    abstract void gatherRows(int[] rows, int count, Vector target);

    /** The values or codes that {@link #select} tests. */
    @Nullable
    IntegerStream selectable() {
        return null;
    }

    @Override
    public final void read(int firstRow, int count, Vector target) {
        target.reset(count);
        if (count > 0) {
            readRows(firstRow, count, target);
        }
    }

    @Override
    public final void gather(int[] rows, int count, Vector target) {
        target.reset(count);
        if (count > 0) {
            gatherRows(rows, count, target);
        }
    }

    @Override
    public final void recycle() {
        if (decompressed != null) {
            DirectBuffers.giveBack(decompressed);
            decompressed = null;
        }
    }

    @Override
    public @Nullable Dictionary dictionary() {
        return null;
    }

    @Override
    public int select(int firstRow, int count, ValueSet set, int[] rows, int at) {
        IntegerStream stream = selectable();
        if (stream == null) {
            throw new IllegalStateException("only longs and codes can be selected");
        }
        return count == 0 || set.isEmpty() ? at : stream.select(firstRow, count, set, rows, at);
    }
}
