package org.stoadb.engine.cast;

import static org.stoadb.type.DataType.BIGINT;

import java.time.ZoneId;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.engine.value.TextCursor;
import org.stoadb.engine.value.Utf8;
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

/** Reads UTF-8 text as values of one type, ignoring spaces around all but text. One thread uses it at a time. */
public final class TextParser {
    private final DataType type;
    private final NumberParser numbers;
    private final TemporalParser temporals;
    private final @Nullable NestedParser nested;
    private final TextCursor cursor = new TextCursor();
    private final TextBuilder scratch = new TextBuilder();

    private TextParser(DataType type, ZoneId zone, boolean exact) {
        this.type = type;
        this.numbers = new NumberParser(type.kind().isNumeric() ? type : BIGINT, exact);
        this.temporals = new TemporalParser(type.kind(), zone, exact);
        this.nested = type.kind().isNested() ? new NestedParser(type, part -> new TextParser(part, zone, exact)) : null;
    }

    /** The parser of CAST, which rounds excess digits. The zone is that of a TIMESTAMPTZ that names none. */
    public static TextParser of(DataType type, ZoneId zone) {
        return new TextParser(type, zone, false);
    }

    /** A parser that refuses what the type would change: 1.5 as an INTEGER, a DATE with a time, an unwanted offset. */
    public static TextParser exact(DataType type, ZoneId zone) {
        return new TextParser(type, zone, true);
    }

    /** Sets a row of the target from the bytes from {@code start} up to {@code end}, or returns false if it cannot. */
    public boolean parse(byte[] text, int start, int end, Vector target, int row) {
        return switch (type.kind()) {
            case BOOLEAN -> store(parseBoolean(cursor.reset(text, start, end)), target, row);
            case TINYINT, SMALLINT, INTEGER, BIGINT, DECIMAL -> parseExact(text, start, end, target, row);
            case REAL, DOUBLE -> numbers.parseFloating(text, start, end, ((DoubleVector) target).values(), row);
            case DATE, TIME, TIMESTAMP, TIMESTAMPTZ -> {
                long value = temporals.parse(text, start, end);
                ((LongVector) target).values()[row] = value;
                yield value != TemporalParser.INVALID;
            }
            case INTERVAL -> store(IntervalParser.parse(cursor.reset(text, start, end)), target, row);
            case UUID -> store(parseUuid(cursor.reset(text, start, end)), target, row);
            case VARCHAR -> store(checkLength(new Bytes(text, start, end - start)), target, row);
            case VARBINARY -> store(parseBinary(new Bytes(text, start, end - start)), target, row);
            case NULL, LIST, STRUCT, MAP ->
                nested != null && store(nested.parse(new Bytes(text, start, end - start)), target, row);
        };
    }

    /**
     * Parses the rows from {@code from} up to {@code count} into the same rows of the target, passing over NULLs.
     *
     * @return the first row that cannot be read, or {@code count}
     */
    public int parseAll(BytesVector text, int from, int count, Vector target) {
        for (int row = from; row < count; row++) {
            row = parsePlainRun(text, row, count, target);
            if (row < count && !text.isNull(row)) {
                int start = text.start(row);
                if (!parse(text.data(), start, start + text.length(row), target, row)) {
                    return row;
                }
            }
        }
        return count;
    }

    /** Runs a tight loop for as long as values are written in the commonest way, and returns where it stopped. */
    private int parsePlainRun(BytesVector text, int from, int count, Vector target) {
        if (text.dictionary() != null || !(target instanceof LongVector longs)) {
            return from;
        } else if (type.kind().isNumeric()) {
            return parsePlainNumbers(text, from, count, longs.values());
        }
        return type.kind() == TypeKind.DATE ? parsePlainDates(text, from, count, longs.values()) : from;
    }

    private int parsePlainNumbers(BytesVector text, int from, int count, long[] values) {
        byte[] data = text.data();
        int[] starts = text.starts();
        int[] lengths = text.lengths();
        for (int row = from; row < count; row++) {
            long value = numbers.plainExact(data, starts[row], starts[row] + lengths[row]);
            if (value == NumberParser.NOT_PLAIN) {
                return row;
            }
            values[row] = value;
        }
        return count;
    }

    private static int parsePlainDates(BytesVector text, int from, int count, long[] values) {
        byte[] data = text.data();
        int[] starts = text.starts();
        int[] lengths = text.lengths();
        for (int row = from; row < count; row++) {
            long day = TemporalParser.plainDate(data, starts[row], starts[row] + lengths[row]);
            if (day == TemporalParser.INVALID) {
                return row;
            }
            values[row] = day;
        }
        return count;
    }

    private boolean parseExact(byte[] text, int start, int end, Vector target, int row) {
        long plain = numbers.plainExact(text, start, end);
        Int128 value = plain != NumberParser.NOT_PLAIN ? Int128.of(plain) : numbers.anyExact(text, start, end);
        if (value == null) {
            return false;
        } else if (target instanceof LongVector longs) {
            longs.values()[row] = value.low();
        } else {
            ((Int128Vector) target).set(row, value);
        }
        return true;
    }

    private static boolean store(@Nullable Object value, Vector target, int row) {
        if (value != null) {
            target.setValue(row, value);
        }
        return value != null;
    }

    private static @Nullable Long parseBoolean(TextCursor text) {
        if (text.restIs("true") || text.restIs("t") || text.restIs("1") || text.restIs("yes") || text.restIs("y")) {
            return 1L;
        }
        return text.restIs("false") || text.restIs("f") || text.restIs("0") || text.restIs("no") || text.restIs("n")
                ? 0L
                : null;
    }

    private @Nullable Bytes checkLength(Bytes text) {
        return type.precision() == 0 || Utf8.length(text) <= type.precision() ? text : null;
    }

    private static @Nullable Int128 parseUuid(TextCursor text) {
        boolean braced = text.accept('{');
        String digits = text.takeWhile(unit -> unit == '-' || HexFormat.isHexDigit(unit))
                .replace("-", "");
        return digits.length() == 32 && braced == text.accept('}') && text.atEnd()
                ? Uuids.pack(
                        HexFormat.fromHexDigitsToLong(digits, 0, 16), HexFormat.fromHexDigitsToLong(digits, 16, 32))
                : null;
    }

    /** Bytes stand for themselves, except in {@code \xHH}. */
    private @Nullable Bytes parseBinary(Bytes text) {
        scratch.clear();
        for (int at = 0; at < text.length(); at++) {
            if (text.at(at) != '\\') {
                scratch.appendByte(text.at(at));
            } else if (TextCursor.hexByte(text, at + 2) >= 0 && text.at(at + 1) == 'x') {
                scratch.appendByte(TextCursor.hexByte(text, at + 2));
                at += 3;
            } else {
                return null;
            }
        }
        return scratch.toBytes();
    }
}
