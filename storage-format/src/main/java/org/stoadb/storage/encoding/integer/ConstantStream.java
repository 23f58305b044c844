package org.stoadb.storage.encoding.integer;

import java.util.Arrays;
import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.buffer.ByteWriter;
import org.stoadb.vector.ValueSet;

/** One value in every row. */
final class ConstantStream extends IntegerStream {
    static final int TAG = 0;

    private final long value;

    ConstantStream(ByteReader in) {
        value = in.readLong();
    }

    static void write(long value, ByteWriter out) {
        out.putByte(TAG).putLong(value);
    }

    @Override
    public long get(int row) {
        return value;
    }

    @Override
    public void read(int firstRow, int count, long[] out) {
        Arrays.fill(out, 0, count, value);
    }

    @Override
    public void gather(int[] rows, int count, long[] out) {
        read(0, count, out);
    }

    @Override
    public int select(int firstRow, int count, ValueSet set, int[] rows, int at) {
        return set.contains(value) ? selectAll(firstRow, count, rows, at) : at;
    }
}
