package org.stoadb.engine.table;

import java.util.Iterator;
import java.util.List;
import org.stoadb.storage.encoding.ChunkReader;
import org.stoadb.storage.file.Block;
import org.stoadb.storage.file.PayloadReader;
import org.stoadb.storage.file.PayloadWriter;
import org.stoadb.storage.statistics.ChunkStatistics;
import org.stoadb.type.Bytes;
import org.stoadb.type.Form;

/** One column of one row group. */
sealed interface Chunk permits Chunk.Encoded, VectorChunk, PatchedChunk {
    int PLAIN = 0;
    int ENCODED = 1;
    int ENCODED_AS_CODES = 2;
    int PATCHED = 3;

    ChunkStatistics statistics();

    ChunkReader open(ColumnDictionary dictionary);

    long heapBytes();

    /** Adds the chunk to its row group's block. */
    void write(PayloadWriter out, List<Block> children);

    static Chunk read(Form form, int rowCount, PayloadReader in, Iterator<Block> children) {
        int kind = in.getByte();
        return switch (kind) {
            case PLAIN -> new VectorChunk(PlainVectors.read(form, rowCount, in), rowCount);
            case PATCHED -> PatchedChunk.read(form, rowCount, in, children);
            default -> new Encoded(children.next(), kind == ENCODED_AS_CODES, ChunkStatistics.fromBytes(in.getBytes()));
        };
    }

    /**
     * A chunk in a block of its own.
     *
     * @param coded whether it holds codes into the column's dictionary
     */
    record Encoded(Block block, boolean coded, ChunkStatistics statistics) implements Chunk {
        @Override
        public ChunkReader open(ColumnDictionary dictionary) {
            return ChunkReader.open(block.payload(), coded ? dictionary.entries() : null);
        }

        @Override
        public long heapBytes() {
            return 0;
        }

        @Override
        public void write(PayloadWriter out, List<Block> children) {
            out.putByte(coded ? ENCODED_AS_CODES : ENCODED);
            out.putBytes(Bytes.of(statistics.toBytes()));
            children.add(block);
        }
    }
}
