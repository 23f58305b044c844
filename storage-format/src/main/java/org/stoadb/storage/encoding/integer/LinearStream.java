package org.stoadb.storage.encoding.integer;

import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.buffer.ByteWriter;
import org.stoadb.vector.ValueSet;

/**
 * Ascending values as a steady step for each row plus what is left. It is nearly as small as deltas are, yet a value is
 * read without summing those before it.
 */
final class LinearStream extends IntegerStream {
    static final int TAG = 3;

    private final long step;
    private final IntegerStream residuals;

    LinearStream(ByteReader in, int count) {
        step = in.readLong();
        residuals = open(in, count);
    }

    /** The caller then writes the residuals. */
    static void writeHeader(long step, ByteWriter out) {
        out.putByte(TAG).putLong(step);
    }

    /** Adds {@code offset} to the first value, and {@code step} more to each one after. */
    static void addLine(long[] values, int count, long offset, long step) {
        for (int i = 0; i < count; i++, offset += step) {
            values[i] += offset;
        }
    }

    @Override
    public long get(int row) {
        return residuals.get(row) + row * step;
    }

    @Override
    public void read(int firstRow, int count, long[] out) {
        residuals.read(firstRow, count, out);
        addLine(out, count, firstRow * step, step);
    }

    @Override
    public void gather(int[] rows, int count, long[] out) {
        residuals.gather(rows, count, out);
        for (int i = 0; i < count; i++) {
            out[i] += rows[i] * step;
        }
    }

    @Override
    public int select(int firstRow, int count, ValueSet set, int[] rows, int at) {
        long min = get(firstRow);
        long max = get(firstRow + count - 1);
        if (set.covers(min, max)) {
            return selectAll(firstRow, count, rows, at);
        }
        return set.overlaps(min, max) ? super.select(firstRow, count, set, rows, at) : at;
    }
}
