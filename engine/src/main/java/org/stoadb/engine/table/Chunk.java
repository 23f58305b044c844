package org.stoadb.engine.table;

import org.stoadb.storage.encoding.ChunkReader;
import org.stoadb.storage.file.Block;
import org.stoadb.storage.statistics.ChunkStatistics;

/** One column of one row group. */
sealed interface Chunk permits Chunk.Encoded, VectorChunk {
    ChunkStatistics statistics();

    ChunkReader open(ColumnDictionary dictionary);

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
    }
}
