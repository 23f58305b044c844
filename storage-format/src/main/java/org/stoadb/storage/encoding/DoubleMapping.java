package org.stoadb.storage.encoding;

import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.buffer.ByteWriter;

/**
 * How integers stand for doubles. Most stored doubles were once decimals, and as in ALP (Afroozeh, Kuffó and Boncz,
 * 2024) those are kept as their digits. A division restores them, because it rounds just as parsing did.
 *
 * @param exponent the digits after the point, or {@link #BITS}
 * @param single whether the values are floats
 */
record DoubleMapping(int exponent, boolean single) {
    /** The integers are the values' bits, with the sign moved to the end so that it does not widen their range. */
    static final int BITS = 255;

    static final int MAX_EXPONENT = 22;

    /** The powers of ten that a double holds exactly. */
    private static final double[] POWERS = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };

    static DoubleMapping read(ByteReader in) {
        return new DoubleMapping(in.readByte(), in.readByte() != 0);
    }

    void write(ByteWriter out) {
        out.putByte(exponent).putByte(single ? 1 : 0);
    }

    /** The integer that stands for the value, if any does. */
    long toInteger(double value) {
        if (exponent != BITS) {
            return (long) Math.rint(value * POWERS[exponent]);
        }
        return single
                ? Integer.toUnsignedLong(Integer.rotateLeft(Float.floatToRawIntBits((float) value), 1))
                : Long.rotateLeft(Double.doubleToRawLongBits(value), 1) + Long.MIN_VALUE;
    }

    boolean restores(long integer, double value) {
        double restored = exponent == BITS ? fromBits(integer) : round((double) integer / POWERS[exponent]);
        return Double.doubleToRawLongBits(restored) == Double.doubleToRawLongBits(value);
    }

    void toDoubles(long[] integers, int count, double[] out) {
        if (exponent == BITS) {
            for (int i = 0; i < count; i++) {
                out[i] = fromBits(integers[i]);
            }
            return;
        }
        // The division has a loop to itself, which lets the JIT vectorize it.
        for (int i = 0; i < count; i++) {
            out[i] = (double) integers[i];
        }
        double power = POWERS[exponent];
        for (int i = 0; i < count; i++) {
            out[i] /= power;
        }
        if (single) {
            for (int i = 0; i < count; i++) {
                out[i] = (float) out[i];
            }
        }
    }

    private double fromBits(long integer) {
        return single
                ? Float.intBitsToFloat(Integer.rotateRight((int) integer, 1))
                : Double.longBitsToDouble(Long.rotateRight(integer - Long.MIN_VALUE, 1));
    }

    private double round(double value) {
        return single ? (float) value : value;
    }
}
