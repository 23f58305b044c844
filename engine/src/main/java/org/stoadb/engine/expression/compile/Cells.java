package org.stoadb.engine.expression.compile;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.Bytes;
import org.stoadb.type.Int128;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.Vector;

/** The steps around a function in a loop: reading arguments, adapting their Java types, and writing results. */
public final class Cells {
    private Cells() {}

    public static Bytes readBytes(BytesVector vector, int row) {
        return vector.get(row);
    }

    public static Int128 readInt128(Int128Vector vector, int row) {
        return vector.get(row);
    }

    public static Object prepare(Bytes text, Preparer preparer) {
        return preparer.prepare(text);
    }

    public static TextBuilder clear(TextBuilder builder) {
        return builder.clear();
    }

    public static long toLong(boolean value) {
        return value ? 1 : 0;
    }

    public static boolean toBoolean(long value) {
        return value != 0;
    }

    public static Int128 toInt128(long value) {
        return Int128.of(value);
    }

    public static void writeLong(long value, long[] result, int row) {
        result[row] = value;
    }

    public static void writeDouble(double value, double[] result, int row) {
        result[row] = value;
    }

    public static void writeInt128(@Nullable Int128 value, Int128Vector result, int row) {
        if (value == null) {
            result.setNull(row);
        } else {
            result.set(row, value);
        }
    }

    public static void writeBytes(@Nullable Bytes value, BytesVector result, int row) {
        if (value == null) {
            result.setNull(row);
        } else {
            result.set(row, value);
        }
    }

    public static void writeBoxed(@Nullable Object value, Vector result, int row) {
        result.setValue(row, held(value));
    }

    /** Lists the row whether or not it passes, to need no branch: if it does not, the next row takes its place. */
    public static int select(long passes, int[] rows, int row, int selected) {
        rows[selected] = row;
        return (int) passes & 1;
    }

    /** A function's boxed result as a vector holds it. */
    static @Nullable Object held(@Nullable Object result) {
        return result instanceof Boolean truth ? (Object) toLong(truth) : result;
    }
}
