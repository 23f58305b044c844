package org.stoadb.engine.cast;

import java.time.ZoneId;
import java.util.HexFormat;
import org.stoadb.engine.value.Interval;
import org.stoadb.engine.value.NumberText;
import org.stoadb.engine.value.TemporalText;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.engine.value.Timestamps;
import org.stoadb.engine.value.Uuids;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.Int128;
import org.stoadb.type.TypeKind;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Writes values of one type as text, as a cast to VARCHAR does. Threads may share it. */
public final class TextFormat {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private final DataType type;
    private final ZoneId zone;

    private TextFormat(DataType type, ZoneId zone) {
        this.type = type;
        this.zone = zone;
    }

    /** The zone is that in which a TIMESTAMPTZ is shown. */
    public static TextFormat of(DataType type, ZoneId zone) {
        return new TextFormat(type, zone);
    }

    /** Appends a row that is not NULL. */
    public void append(Vector vector, int row, TextBuilder out) {
        if (vector instanceof LongVector longs) {
            appendLong(longs.values()[row], out);
        } else if (vector instanceof DoubleVector doubles) {
            NumberText.appendFloating(doubles.values()[row], type.kind() == TypeKind.REAL, out);
        } else if (vector instanceof Int128Vector wide) {
            appendInt128(wide.get(row), out);
        } else {
            appendBytes(((BytesVector) vector).get(row), out);
        }
    }

    /** Appends a boxed value. */
    public void append(Object value, TextBuilder out) {
        if (value instanceof Long number) {
            appendLong(number, out);
        } else if (value instanceof Double number) {
            NumberText.appendFloating(number, type.kind() == TypeKind.REAL, out);
        } else if (value instanceof Int128 wide) {
            appendInt128(wide, out);
        } else {
            appendBytes((Bytes) value, out);
        }
    }

    /** The text of a row that is not NULL. */
    public String format(Vector vector, int row) {
        if (type.kind() == TypeKind.VARCHAR) {
            return ((BytesVector) vector).get(row).toString();
        }
        TextBuilder out = new TextBuilder();
        append(vector, row, out);
        return out.toString();
    }

    /** The text of a boxed value. */
    public String format(Object value) {
        TextBuilder out = new TextBuilder();
        append(value, out);
        return out.toString();
    }

    private void appendLong(long value, TextBuilder out) {
        switch (type.kind()) {
            case BOOLEAN -> out.append(value != 0 ? "true" : "false");
            case DATE -> TemporalText.appendDate(value, out);
            case TIME -> TemporalText.appendTime(value, out);
            case TIMESTAMP -> TemporalText.appendTimestamp(value, out);
            case TIMESTAMPTZ -> {
                TemporalText.appendTimestamp(Timestamps.toLocal(value, zone), out);
                TemporalText.appendOffset(Timestamps.offsetSeconds(value, zone), out);
            }
            default -> NumberText.appendDecimal(Int128.of(value), type.scale(), out);
        }
    }

    private void appendInt128(Int128 value, TextBuilder out) {
        switch (type.kind()) {
            case INTERVAL -> TemporalText.appendInterval(Interval.of(value), out);
            case UUID -> out.append(Uuids.unpack(value).toString());
            default -> NumberText.appendDecimal(value, type.scale(), out);
        }
    }

    private void appendBytes(Bytes value, TextBuilder out) {
        if (type.kind() == TypeKind.VARCHAR) {
            out.append(value);
        } else if (type.kind().isNested()) {
            NestedFormat.append(value, type, zone, out);
        } else {
            appendBinary(value, out);
        }
    }

    private static void appendBinary(Bytes value, TextBuilder out) {
        for (int i = 0; i < value.length(); i++) {
            byte unit = value.at(i);
            if (unit >= ' ' && unit <= '~' && unit != '\\' && unit != '\'' && unit != '"') {
                out.appendByte(unit);
            } else {
                out.appendByte('\\').appendByte('x');
                out.appendByte(HEX.toHighHexDigit(unit)).appendByte(HEX.toLowHexDigit(unit));
            }
        }
    }
}
