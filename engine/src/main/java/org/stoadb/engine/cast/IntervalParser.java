package org.stoadb.engine.cast;

import static org.stoadb.engine.value.Timestamps.MICROS_PER_DAY;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.value.DatePart;
import org.stoadb.engine.value.Interval;
import org.stoadb.engine.value.TextCursor;
import org.stoadb.error.StoaException;
import org.stoadb.type.Int128;

/** Reads intervals: amounts with units and a clock time, as in {@code 1 year 2.5 days 03:04:05 ago}, or ISO 8601. */
final class IntervalParser {
    private static final BigDecimal DAYS_PER_MONTH = BigDecimal.valueOf(Interval.DAYS_PER_MONTH);

    private final TextCursor cursor;
    private long months;
    private long days;
    private long micros;

    private IntervalParser(TextCursor cursor) {
        this.cursor = cursor;
    }

    /** The held value, or null if the text is no interval or is too long a one. */
    static @Nullable Int128 parse(TextCursor cursor) {
        IntervalParser parser = new IntervalParser(cursor);
        try {
            boolean valid = cursor.accept('P') ? parser.readIso() : parser.readWords();
            return valid ? Interval.pack(parser.months, parser.days, parser.micros) : null;
        } catch (ArithmeticException | StoaException overflow) {
            return null;
        }
    }

    private boolean readWords() {
        cursor.accept('@');
        do {
            cursor.skipSpaces();
            if (!readPart()) {
                return false;
            }
            cursor.skipSpaces();
            if (cursor.restIs("ago")) {
                months = -months;
                days = -days;
                micros = -micros;
            }
        } while (!cursor.atEnd());
        return true;
    }

    private boolean readPart() {
        int sign = cursor.sign();
        BigDecimal amount = readAmount(sign);
        if (amount == null) {
            return false;
        } else if (cursor.accept(':')) {
            long minutes = cursor.digits(1, 2);
            BigDecimal seconds = cursor.accept(':') ? readAmount(sign) : BigDecimal.ZERO;
            return minutes >= 0
                    && minutes < 60
                    && seconds != null
                    && add(amount, DatePart.HOUR)
                    && add(BigDecimal.valueOf(sign * minutes), DatePart.MINUTE)
                    && add(seconds, DatePart.SECOND);
        }
        cursor.skipSpaces();
        return add(amount, cursor.atEnd() ? DatePart.SECOND : DatePart.find(cursor.takeWhile(Character::isLetter)));
    }

    private boolean readIso() {
        boolean inTime = false;
        do {
            inTime |= cursor.accept('T');
            BigDecimal amount = readAmount(cursor.sign());
            String unit = Character.toString(Math.max(cursor.peek(), 0));
            if (amount == null
                    || !cursor.accept(unit)
                    || !add(amount, unit.equals("M") && !inTime ? DatePart.MONTH : DatePart.find(unit))) {
                return false;
            }
        } while (!cursor.atEnd());
        return true;
    }

    private @Nullable BigDecimal readAmount(int sign) {
        long whole = cursor.digits(1, 18);
        long fraction = cursor.accept('.') ? cursor.millionths() : 0;
        if (whole < 0 || (fraction == 0 && !cursor.skipDigits())) {
            return null;
        }
        cursor.skipDigits();
        return BigDecimal.valueOf(sign * whole).add(BigDecimal.valueOf(sign * fraction, 6));
    }

    /** A fraction of a month or a day is handed down to the next smaller part. */
    private boolean add(BigDecimal amount, @Nullable DatePart unit) {
        if (unit == null || !unit.isUnit()) {
            return false;
        }
        Interval length = unit.length();
        BigDecimal inMonths = amount.multiply(BigDecimal.valueOf(length.months()));
        BigDecimal inDays = amount.multiply(BigDecimal.valueOf(length.days()));
        if (length.months() < 12) {
            inDays = inDays.add(fraction(inMonths).multiply(DAYS_PER_MONTH));
        }
        BigDecimal inMicros = amount.multiply(BigDecimal.valueOf(length.micros()))
                .add(fraction(inDays).multiply(BigDecimal.valueOf(MICROS_PER_DAY)));
        months = Math.addExact(months, whole(inMonths));
        days = Math.addExact(days, whole(inDays));
        micros = Math.addExact(micros, whole(inMicros));
        return true;
    }

    private static long whole(BigDecimal value) {
        return value.setScale(0, RoundingMode.DOWN).longValueExact();
    }

    private static BigDecimal fraction(BigDecimal value) {
        return value.subtract(value.setScale(0, RoundingMode.DOWN));
    }
}
