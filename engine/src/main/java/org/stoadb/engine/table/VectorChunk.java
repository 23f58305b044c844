package org.stoadb.engine.table;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.storage.encoding.ChunkReader;
import org.stoadb.storage.file.Block;
import org.stoadb.storage.file.PayloadWriter;
import org.stoadb.storage.statistics.ChunkStatistics;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.ValueSet;
import org.stoadb.vector.Vector;

/** A chunk that is not encoded: one of a temporary table, or of a few rows that will soon be merged with more. */
final class VectorChunk implements Chunk, ChunkReader {
    private final Vector vector;
    private final int rowCount;
    private final Lazy<ChunkStatistics> statistics;

    /** Takes over the vector. */
    VectorChunk(Vector vector, int rowCount) {
        this.vector = vector;
        this.rowCount = rowCount;
        this.statistics = new Lazy<>(() -> ChunkStatistics.of(vector, rowCount));
    }

    @Override
    public long heapBytes() {
        return vector.retainedBytes();
    }

    @Override
    public void write(PayloadWriter out, List<Block> children) {
        out.putByte(PLAIN);
        PlainVectors.write(vector, rowCount, out);
    }

    @Override
    public ChunkStatistics statistics() {
        return statistics.get();
    }

    @Override
    public ChunkReader open(ColumnDictionary dictionary) {
        return this;
    }

    @Override
    public void read(int firstRow, int count, Vector target) {
        target.slice(vector, firstRow, count);
    }

    @Override
    public void gather(int[] rows, int count, Vector target) {
        target.gather(vector, rows, count);
    }

    @Override
    public @Nullable Dictionary dictionary() {
        return vector instanceof BytesVector text ? text.dictionary() : null;
    }

    @Override
    public int select(int firstRow, int count, ValueSet set, int[] rows, int at) {
        long[] values = vector instanceof BytesVector text ? text.codes() : ((LongVector) vector).values();
        int end = at;
        for (int row = firstRow; row < firstRow + count; row++) {
            rows[end] = row;
            end += set.contains(values[row]) && !vector.isNull(row) ? 1 : 0;
        }
        return end;
    }
}
