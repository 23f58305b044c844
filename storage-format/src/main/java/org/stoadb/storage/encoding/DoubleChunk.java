package org.stoadb.storage.encoding;

import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.buffer.Scratch;
import org.stoadb.storage.encoding.integer.Bitmap;
import org.stoadb.storage.encoding.integer.IntegerStream;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Vector;

/** Doubles as the integers of a {@link DoubleMapping}, and apart from them the bits of those that have none. */
final class DoubleChunk extends Chunk {
    static final int TAG = 3;

    private final DoubleMapping mapping;
    private final IntegerStream integers;
    private final Bitmap exceptionRows;
    private final IntegerStream exceptions;
    private final Scratch scratch = new Scratch();

    DoubleChunk(ByteReader in, int rowCount) {
        mapping = DoubleMapping.read(in);
        integers = IntegerStream.open(in, rowCount);
        exceptionRows = new Bitmap(in, rowCount);
        exceptions = IntegerStream.open(in, exceptionRows.oneCount());
    }

    @Override
    void readRows(int firstRow, int count, Vector target) {
        double[] values = ((DoubleVector) target).values();
        integers.read(firstRow, count, scratch.longs(count));
        mapping.toDoubles(scratch.longs(count), count, values);
        if (exceptionRows.oneCount() > 0) {
            int[] rows = scratch.ints(count);
            int exceptionCount = exceptionRows.listOnes(firstRow, firstRow + count, rows, 0);
            for (int i = 0; i < exceptionCount; i++) {
                values[rows[i] - firstRow] = exceptionAt(rows[i]);
            }
        }
    }

    @Override
    void gatherRows(int[] rows, int count, Vector target) {
        double[] values = ((DoubleVector) target).values();
        integers.gather(rows, count, scratch.longs(count));
        mapping.toDoubles(scratch.longs(count), count, values);
        if (exceptionRows.oneCount() > 0) {
            long[] words = exceptionRows.words();
            for (int i = 0; i < count; i++) {
                if (Bitmap.bit(words, rows[i]) != 0) {
                    values[i] = exceptionAt(rows[i]);
                }
            }
        }
    }

    private double exceptionAt(int row) {
        return Double.longBitsToDouble(exceptions.get(exceptionRows.onesThrough(row) - 1));
    }
}
