package org.stoadb.vector;

import java.util.Arrays;
import org.stoadb.type.Form;

/** Integers, booleans, dates, times and short decimals. */
public final class LongVector extends Vector {
    private long[] values = {};

    public long[] values() {
        return values;
    }

    @Override
    public Form form() {
        return Form.LONG;
    }

    @Override
    public int compare(int row, Vector other, int otherRow) {
        return Long.compare(values[row], ((LongVector) other).values[otherRow]);
    }

    @Override
    void resize(int newCapacity) {
        values = Arrays.copyOf(values, newCapacity);
    }

    @Override
    Object box(int row) {
        return values[row];
    }

    @Override
    void unbox(int row, Object value) {
        values[row] = (Long) value;
    }

    @Override
    void copyValue(int row, Vector source, int sourceRow) {
        values[row] = ((LongVector) source).values[sourceRow];
    }

    @Override
    void appendValues(int at, Vector source, int from, int count) {
        System.arraycopy(((LongVector) source).values, from, values, at, count);
    }

    @Override
    void appendValues(int at, Vector source, int[] rows, int count) {
        gather(((LongVector) source).values, rows, count, values, at);
    }

    @Override
    long valueBytes() {
        return 8L * values.length;
    }

    static void gather(long[] source, int[] rows, int count, long[] target, int at) {
        for (int i = 0; i < count; i++) {
            target[at + i] = source[rows[i]];
        }
    }
}
