package org.stoadb.engine.function.time;

import static org.stoadb.engine.value.Timestamps.MICROS_PER_HOUR;
import static org.stoadb.engine.value.Timestamps.MICROS_PER_MINUTE;
import static org.stoadb.engine.value.Timestamps.MICROS_PER_SECOND;

import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.value.CivilDate;
import org.stoadb.engine.value.TextCursor;
import org.stoadb.engine.value.Timestamps;
import org.stoadb.engine.value.Utf8;
import org.stoadb.type.Bytes;

/** Reads timestamps in a {@link DatePattern}. Absent fields are those of 1900-01-01. One thread uses it at a time. */
public final class DatePatternParser {
    public static final long NO_MATCH = Long.MIN_VALUE;

    private static final long ABSENT = -1;

    private final Bytes source;
    private final DatePattern pattern;
    private final TextCursor cursor = new TextCursor();

    /** By the field's letter. Those that the pattern lacks stay absent, and the others are read anew each time. */
    private final long[] fields = new long['z' + 1];

    private @Nullable ZoneId zone;

    private DatePatternParser(Bytes source) {
        this.source = source;
        this.pattern = DatePattern.of(source);
        Arrays.fill(fields, ABSENT);
    }

    public static DatePatternParser of(Bytes pattern) {
        return new DatePatternParser(pattern.copy());
    }

    /** The timestamp, in UTC if the text names a zone; or {@link #NO_MATCH}. */
    public long parse(Bytes text) {
        cursor.reset(text);
        for (DatePattern.Step step : pattern.steps()) {
            if (!(step.field() == DatePattern.TEXT ? readText(step.text()) : readField(step.field()))) {
                return NO_MATCH;
            }
        }
        long day = day();
        long time = time();
        if (!cursor.atEnd() || day == NO_MATCH || time == NO_MATCH) {
            return NO_MATCH;
        }
        long local = Timestamps.startOf(day) + time;
        return zone == null ? local : Timestamps.toInstant(local, zone);
    }

    @Override
    public String toString() {
        return Utf8.quote(source);
    }

    private boolean readText(byte expected) {
        if (TextCursor.isSpace(expected)) {
            cursor.skipSpaces();
            return true;
        }
        return cursor.accept(expected & 0xFF);
    }

    private boolean readField(char field) {
        if (field == 'z' || field == 'Z') {
            zone = cursor.zone();
            return zone != null;
        }
        long value = switch (field) {
            case 'a', 'A' -> readName(DatePattern.DAYS);
            case 'b', 'B' -> readName(DatePattern.MONTHS);
            case 'p' -> cursor.accept("AM") ? 0 : cursor.accept("PM") ? 12 : ABSENT;
            case 'f', 'g', 'n' -> readFraction();
            default -> cursor.digits(1, DatePattern.width(field));
        };
        switch (field) {
            case 'b', 'B' -> fields['m'] = value + 1;
            case 'a', 'A' -> fields['w'] = value;
            case 'u' -> fields['w'] = value % 7;
            case 'e' -> fields['d'] = value;
            case 'g', 'n' -> fields['f'] = value;
            case 'y' -> fields['Y'] = value + (value < 69 ? 2000 : 1900);
            default -> fields[field] = value;
        }
        return value != ABSENT;
    }

    private long readName(List<String> names) {
        for (int i = 0; i < names.size(); i++) {
            if (cursor.accept(names.get(i)) || cursor.accept(names.get(i).substring(0, 3))) {
                return i;
            }
        }
        return ABSENT;
    }

    private long readFraction() {
        long micros = TextCursor.isDigit(cursor.peek()) ? cursor.millionths() : ABSENT;
        cursor.skipDigits();
        return micros;
    }

    private long day() {
        int year = (int) field('Y', field('G', 1900));
        if (fields['d'] == ABSENT && fields['m'] == ABSENT) {
            long newYear = CivilDate.epochDay(year, 1, 1);
            if (fields['j'] != ABSENT) {
                long day = newYear + fields['j'] - 1;
                return CalendarFields.year(day) == year ? day : NO_MATCH;
            } else if (fields['V'] != ABSENT || fields['W'] != ABSENT || fields['U'] != ABSENT) {
                return dayOfWeek(newYear);
            }
        }
        long month = field('m', 1);
        long day = field('d', 1);
        return CivilDate.isValid(year, month, day) ? CivilDate.epochDay(year, (int) month, (int) day) : NO_MATCH;
    }

    /** Week 1 holds 4 January if it is ISO's, and otherwise 7 January. */
    private long dayOfWeek(long newYear) {
        long week = field('V', field('W', fields['U']));
        int firstWeekday = fields['U'] != ABSENT ? 0 : 1;
        long inFirstWeek = newYear + (fields['V'] != ABSENT ? 3 : 6);
        long firstWeek = inFirstWeek - Math.floorMod(CalendarFields.dayofweek(inFirstWeek) - firstWeekday, 7);
        return week > 53
                ? NO_MATCH
                : firstWeek + 7 * (week - 1) + Math.floorMod(field('w', firstWeekday) - firstWeekday, 7);
    }

    private long time() {
        long hour = field('I', field('H', 0));
        if (hour > (fields['I'] != ABSENT ? 12 : 23) || fields['M'] > 59 || fields['S'] > 59) {
            return NO_MATCH;
        }
        hour = fields['p'] == ABSENT ? hour : hour % 12 + fields['p'];
        return hour * MICROS_PER_HOUR
                + field('M', 0) * MICROS_PER_MINUTE
                + field('S', 0) * MICROS_PER_SECOND
                + field('f', 0);
    }

    private long field(char letter, long otherwise) {
        return fields[letter] == ABSENT ? otherwise : fields[letter];
    }
}
