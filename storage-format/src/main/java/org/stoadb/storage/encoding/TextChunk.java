package org.stoadb.storage.encoding;

import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.text.TextStream;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

/** Byte strings with no dictionary. */
final class TextChunk extends Chunk {
    static final int TAG = 6;

    private final TextStream values;

    TextChunk(ByteReader in, int rowCount) {
        values = new TextStream(in, rowCount);
    }

    @Override
    void readRows(int firstRow, int count, Vector target) {
        values.read(firstRow, count, (BytesVector) target);
    }

    @Override
    void gatherRows(int[] rows, int count, Vector target) {
        values.gather(rows, count, (BytesVector) target);
    }
}
