package org.stoadb.storage.encoding;

import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.integer.IntegerStream;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Longs. */
final class LongChunk extends Chunk {
    static final int TAG = 2;

    private final IntegerStream values;

    LongChunk(ByteReader in, int rowCount) {
        values = IntegerStream.open(in, rowCount);
    }

    @Override
    void readRows(int firstRow, int count, Vector target) {
        values.read(firstRow, count, ((LongVector) target).values());
    }

    @Override
    void gatherRows(int[] rows, int count, Vector target) {
        values.gather(rows, count, ((LongVector) target).values());
    }

    @Override
    IntegerStream selectable() {
        return values;
    }
}
