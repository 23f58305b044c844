package org.stoadb.engine.table;

import org.stoadb.storage.file.PayloadReader;
import org.stoadb.storage.file.PayloadWriter;
import org.stoadb.type.Bytes;
import org.stoadb.type.Form;
import org.stoadb.type.Int128;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Vectors stored as they are, which for a few rows is far quicker than choosing an encoding. */
final class PlainVectors {
    private PlainVectors() {}

    /** About how much memory the rows take once decoded. */
    static long byteCount(Vector vector, int rowCount) {
        long bytes = (long) Long.BYTES * rowCount;
        if (vector instanceof BytesVector text) {
            for (int row = 0; row < rowCount; row++) {
                bytes += text.length(row);
            }
        }
        return bytes;
    }

    static void write(Vector vector, int rowCount, PayloadWriter out) {
        if (vector instanceof LongVector longs) {
            out.putLongs(longs.values(), rowCount);
        } else {
            for (int row = 0; row < rowCount; row++) {
                writeValue(vector, row, out);
            }
        }
        out.putFlag(vector.nulls() != null);
        for (int row = 0; vector.nulls() != null && row < rowCount; row++) {
            out.putFlag(vector.isNull(row));
        }
    }

    private static void writeValue(Vector vector, int row, PayloadWriter out) {
        if (vector instanceof BytesVector text) {
            out.putBytes(text.isNull(row) ? Bytes.EMPTY : text.get(row));
        } else if (vector instanceof Int128Vector wide) {
            out.putLong(wide.lows()[row]);
            out.putLong(wide.high(row));
        } else {
            out.putLong(Double.doubleToRawLongBits(((DoubleVector) vector).values()[row]));
        }
    }

    static Vector read(Form form, int rowCount, PayloadReader in) {
        Vector vector = Vector.of(form);
        vector.reset(rowCount);
        for (int row = 0; row < rowCount; row++) {
            vector.setValue(row, readValue(form, in));
        }
        boolean hasNulls = in.getFlag();
        for (int row = 0; hasNulls && row < rowCount; row++) {
            if (in.getFlag()) {
                vector.setNull(row);
            }
        }
        return vector;
    }

    private static Object readValue(Form form, PayloadReader in) {
        return switch (form) {
            case LONG -> in.getLong();
            case DOUBLE -> Double.longBitsToDouble(in.getLong());
            case INT128 -> {
                long low = in.getLong();
                yield new Int128(in.getLong(), low);
            }
            case BYTES -> Bytes.of(in.getBytes());
        };
    }
}
