package org.stoadb.engine.cast;

import static org.stoadb.engine.value.Timestamps.MICROS_PER_DAY;
import static org.stoadb.engine.value.Timestamps.MICROS_PER_HOUR;
import static org.stoadb.engine.value.Timestamps.MICROS_PER_MINUTE;
import static org.stoadb.engine.value.Timestamps.MICROS_PER_SECOND;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.value.CivilDate;
import org.stoadb.engine.value.TextCursor;
import org.stoadb.engine.value.Timestamps;
import org.stoadb.type.TypeKind;
import org.stoadb.type.Words;

/** Reads dates, times and timestamps in ISO 8601's order. */
final class TemporalParser {
    /** What is given for text that cannot be read. It is out of every type's range. */
    static final long INVALID = Long.MIN_VALUE;

    private final TextCursor cursor = new TextCursor();
    private final TypeKind kind;
    private final ZoneId sessionZone;
    private final boolean exact;

    TemporalParser(TypeKind kind, ZoneId sessionZone, boolean exact) {
        this.kind = kind;
        this.sessionZone = sessionZone;
        this.exact = exact;
    }

    /** The day of text that is just {@code YYYY-MM-DD}, read as one word and two bytes. */
    static long plainDate(byte[] text, int start, int end) {
        if (end - start != 10) {
            return INVALID;
        }
        // Against "0000-00-", digits become their values and the dashes zero.
        long head = Words.getWhole(text, start) ^ 0x2D30302D30303030L;
        int tens = (text[start + 8] & 0xFF) ^ '0';
        int ones = (text[start + 9] & 0xFF) ^ '0';
        if (((head | (head + 0x7F76767F76767676L)) & 0x8080808080808080L) != 0 || tens > 9 || ones > 9) {
            return INVALID;
        }
        long pairs = head * 10 + (head >>> 8);
        int year = (int) (pairs & 0xFF) * 100 + (int) (pairs >>> 16 & 0xFF);
        int month = (int) (pairs >>> 40 & 0xFF);
        int day = tens * 10 + ones;
        return CivilDate.isValid(year, month, day) ? CivilDate.epochDay(year, month, day) : INVALID;
    }

    long parse(byte[] text, int start, int end) {
        int from = cursor.reset(text, start, end).position();
        long day = date();
        if (day == INVALID) {
            cursor.moveTo(from);
            long time = kind == TypeKind.TIME ? time() : INVALID;
            return cursor.atEnd() || (!exact && zone() != null) ? time : INVALID;
        }
        long time = 0;
        if (!cursor.atEnd()) {
            boolean parted = cursor.accept('T') || cursor.accept(' ');
            cursor.skipSpaces();
            time = parted ? time() : INVALID;
        }
        return time == INVALID ? INVALID : finish(day, time);
    }

    private long finish(long day, long time) {
        boolean zoned = !cursor.atEnd();
        ZoneId zone = zoned ? zone() : sessionZone;
        if (zone == null || (exact && zoned && kind != TypeKind.TIMESTAMPTZ)) {
            return INVALID;
        }
        return switch (kind) {
            case DATE -> exact && time != 0 ? INVALID : day;
            case TIME -> exact ? INVALID : time;
            case TIMESTAMP -> Timestamps.startOf(day) + time;
            default -> Timestamps.toInstant(Timestamps.startOf(day) + time, zone);
        };
    }

    private long date() {
        boolean negative = cursor.accept('-');
        long year = cursor.digits(exact ? 4 : 2, 6);
        int separator = cursor.peek();
        if (year < 0 || !(cursor.accept('-') || cursor.accept('/'))) {
            return INVALID;
        }
        long month = cursor.digits(1, 2);
        long day = cursor.accept(separator) ? cursor.digits(1, 2) : -1;
        year = negative ? -year : cursor.accept(" (BC)") ? 1 - year : year;
        return CivilDate.isValid(year, month, day) ? CivilDate.epochDay((int) year, (int) month, (int) day) : INVALID;
    }

    private long time() {
        long hour = cursor.digits(1, 2);
        long minute = cursor.accept(':') ? cursor.digits(1, 2) : -1;
        long second = cursor.accept(':') ? cursor.digits(1, 2) : 0;
        long micros = cursor.accept('.') ? cursor.millionths() : 0;
        boolean wholeMicros = cursor.skipDigits();
        long time = hour * MICROS_PER_HOUR + minute * MICROS_PER_MINUTE + second * MICROS_PER_SECOND + micros;
        boolean valid = (hour | minute | second) >= 0 && minute < 60 && second < 60 && time <= MICROS_PER_DAY;
        return valid && (wholeMicros || !exact) ? time : INVALID;
    }

    /** Reads the rest as an offset or the name of a zone. */
    private @Nullable ZoneId zone() {
        cursor.skipSpaces();
        ZoneId zone = cursor.zone();
        return cursor.atEnd() ? zone : null;
    }
}
