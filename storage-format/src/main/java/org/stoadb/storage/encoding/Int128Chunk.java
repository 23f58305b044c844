package org.stoadb.storage.encoding;

import org.jspecify.annotations.Nullable;
import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.integer.IntegerStream;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.Vector;

/** 128-bit values: their low halves and, unless all of them fit a long, their high halves. */
final class Int128Chunk extends Chunk {
    static final int NARROW_TAG = 4;
    static final int WIDE_TAG = 5;

    private final IntegerStream lows;
    private final @Nullable IntegerStream highs;

    Int128Chunk(ByteReader in, int rowCount, boolean wide) {
        lows = IntegerStream.open(in, rowCount);
        highs = wide ? IntegerStream.open(in, rowCount) : null;
    }

    @Override
    void readRows(int firstRow, int count, Vector target) {
        Int128Vector values = (Int128Vector) target;
        lows.read(firstRow, count, values.lows());
        if (highs != null) {
            highs.read(firstRow, count, values.writableHighs());
        }
    }

    @Override
    void gatherRows(int[] rows, int count, Vector target) {
        Int128Vector values = (Int128Vector) target;
        lows.gather(rows, count, values.lows());
        if (highs != null) {
            highs.gather(rows, count, values.writableHighs());
        }
    }
}
