package org.stoadb.engine.nested;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.Bytes;
import org.stoadb.type.Doubles;
import org.stoadb.type.Int128;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Appends {@link Parts} to a nested value that is being built. */
public final class PartWriter {
    private PartWriter() {}

    public static void append(Vector vector, int row, TextBuilder out) {
        if (vector.isNull(row)) {
            out.append(Parts.NULL);
        } else if (vector instanceof LongVector longs) {
            appendLong(longs.values()[row], out);
        } else if (vector instanceof DoubleVector doubles) {
            appendDouble(doubles.values()[row], out);
        } else if (vector instanceof Int128Vector wide) {
            appendInt128(wide.get(row), out);
        } else {
            appendBytes(((BytesVector) vector).get(row), out);
        }
    }

    /** Appends a value that is boxed as by {@link Vector#value}. */
    public static void appendValue(@Nullable Object value, TextBuilder out) {
        if (value == null) {
            out.append(Parts.NULL);
        } else if (value instanceof Long number) {
            appendLong(number, out);
        } else if (value instanceof Double number) {
            appendDouble(number, out);
        } else if (value instanceof Int128 number) {
            appendInt128(number, out);
        } else {
            appendBytes((Bytes) value, out);
        }
    }

    public static void appendLong(long value, TextBuilder out) {
        int significantBits = Long.SIZE - Long.numberOfLeadingZeros(value < 0 ? ~value : value);
        int byteCount = (significantBits + 7) / Byte.SIZE;
        out.appendByte(value < 0 ? Parts.MINUS_ONE_TAG - byteCount : Parts.ZERO_TAG + byteCount);
        appendBigEndian(value, byteCount, out);
    }

    public static void appendDouble(double value, TextBuilder out) {
        out.appendByte(Parts.DOUBLE_TAG);
        appendBigEndian(Doubles.orderKey(value) ^ Long.MIN_VALUE, Long.BYTES, out);
    }

    public static void appendInt128(Int128 value, TextBuilder out) {
        out.appendByte(Parts.INT128_TAG);
        appendBigEndian(value.high() ^ Long.MIN_VALUE, Long.BYTES, out);
        appendBigEndian(value.low(), Long.BYTES, out);
    }

    /** Appends text, a binary value or a nested one, which must not lie in the builder. */
    public static void appendBytes(Bytes value, TextBuilder out) {
        out.appendByte(Parts.BYTES_TAG);
        appendEscaped(value, out);
        out.appendByte(Parts.END);
    }

    /** Appends one entry of a map, from its two parts. */
    public static void appendEntry(Bytes keyPart, Bytes valuePart, TextBuilder out) {
        out.appendByte(Parts.BYTES_TAG);
        appendEscaped(keyPart, out);
        appendEscaped(valuePart, out);
        out.appendByte(Parts.END);
    }

    private static void appendEscaped(Bytes value, TextBuilder out) {
        byte[] array = value.array();
        int pending = value.start();
        for (int at = pending; at < value.end(); at++) {
            if (array[at] == Parts.END || array[at] == Parts.ESCAPE) {
                out.append(array, pending, at).appendByte(Parts.ESCAPE).appendByte(array[at] + 1);
                pending = at + 1;
            }
        }
        out.append(array, pending, value.end());
    }

    private static void appendBigEndian(long value, int byteCount, TextBuilder out) {
        for (int i = byteCount - 1; i >= 0; i--) {
            out.appendByte((int) (value >>> (Byte.SIZE * i)));
        }
    }
}
