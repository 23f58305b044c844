package org.stoadb.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stoadb.type.Form;
import org.stoadb.type.Int128;

/**
 * Long decimals, intervals and UUIDs. Most long decimals are small, so the vector stays <em>narrow</em>, with no high
 * halves, until a value needs them. Loops that find it narrow run as on longs.
 */
public final class Int128Vector extends Vector {
    private long[] lows = {};
    private long[] highs = {};
    private boolean wide;

    /** The low halves; while the vector is narrow, the values. */
    public long[] lows() {
        return lows;
    }

    /** The high halves, or null while the vector is narrow. */
    public long @Nullable [] highs() {
        return wide ? highs : null;
    }

    /** Ends the narrow state, keeping the values. */
    public long[] writableHighs() {
        if (!wide) {
            wide = true;
            if (highs.length < lows.length) {
                highs = new long[lows.length];
            }
            extendSigns(0, lows.length);
        }
        return highs;
    }

    public long high(int row) {
        return wide ? highs[row] : lows[row] >> 63;
    }

    public Int128 get(int row) {
        return new Int128(high(row), lows[row]);
    }

    public void set(int row, Int128 value) {
        lows[row] = value.low();
        if (wide || !value.fitsLong()) {
            writableHighs()[row] = value.high();
        }
    }

    @Override
    public Form form() {
        return Form.INT128;
    }

    @Override
    public void reset(int rowCount) {
        wide = false;
        super.reset(rowCount);
    }

    @Override
    public int compare(int row, Vector other, int otherRow) {
        return get(row).compareTo(((Int128Vector) other).get(otherRow));
    }

    @Override
    void resize(int newCapacity) {
        lows = Arrays.copyOf(lows, newCapacity);
        if (wide) {
            highs = Arrays.copyOf(highs, newCapacity);
        }
    }

    @Override
    Object box(int row) {
        return get(row);
    }

    @Override
    void unbox(int row, Object value) {
        set(row, (Int128) value);
    }

    @Override
    void copyValue(int row, Vector source, int sourceRow) {
        set(row, ((Int128Vector) source).get(sourceRow));
    }

    @Override
    void appendValues(int at, Vector source, int from, int count) {
        Int128Vector other = (Int128Vector) source;
        System.arraycopy(other.lows, from, lows, at, count);
        if (other.wide) {
            System.arraycopy(other.highs, from, writableHighs(), at, count);
        } else if (wide) {
            extendSigns(at, at + count);
        }
    }

    @Override
    void appendValues(int at, Vector source, int[] rows, int count) {
        Int128Vector other = (Int128Vector) source;
        LongVector.gather(other.lows, rows, count, lows, at);
        if (other.wide) {
            LongVector.gather(other.highs, rows, count, writableHighs(), at);
        } else if (wide) {
            extendSigns(at, at + count);
        }
    }

    @Override
    long valueBytes() {
        return 8L * lows.length + 8L * highs.length;
    }

    private void extendSigns(int from, int to) {
        for (int row = from; row < to; row++) {
            highs[row] = lows[row] >> 63;
        }
    }
}
