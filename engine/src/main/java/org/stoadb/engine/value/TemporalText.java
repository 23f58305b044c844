package org.stoadb.engine.value;

import static org.stoadb.engine.value.Timestamps.MICROS_PER_HOUR;
import static org.stoadb.engine.value.Timestamps.MICROS_PER_MINUTE;
import static org.stoadb.engine.value.Timestamps.MICROS_PER_SECOND;

/** Writes dates, times and intervals. */
public final class TemporalText {
    private TemporalText() {}

    public static void appendDate(long day, TextBuilder out) {
        CivilDate date = CivilDate.of(day);
        out.appendNumber(date.year() > 0 ? date.year() : 1L - date.year(), 4).appendByte('-');
        out.appendNumber(date.month(), 2).appendByte('-').appendNumber(date.day(), 2);
        if (date.year() <= 0) {
            out.append(" (BC)");
        }
    }

    /** Writes a time of day, or a length of time of either sign. */
    public static void appendTime(long micros, TextBuilder out) {
        if (micros < 0) {
            out.appendByte('-');
        }
        long withinHour = Math.abs(micros % MICROS_PER_HOUR);
        out.appendNumber(Math.abs(micros / MICROS_PER_HOUR), 2).appendByte(':');
        out.appendNumber(withinHour / MICROS_PER_MINUTE, 2).appendByte(':');
        out.appendNumber(withinHour / MICROS_PER_SECOND % 60, 2);
        long fraction = withinHour % MICROS_PER_SECOND;
        if (fraction != 0) {
            int digits = 6;
            for (; fraction % 10 == 0; fraction /= 10) {
                digits--;
            }
            out.appendByte('.').appendNumber(fraction, digits);
        }
    }

    public static void appendTimestamp(long timestamp, TextBuilder out) {
        appendDate(Timestamps.dayOf(timestamp), out);
        appendTime(Timestamps.timeOf(timestamp), out.appendByte(' '));
    }

    /** Writes an offset from UTC, with minutes and seconds only if it has any. */
    public static void appendOffset(long seconds, TextBuilder out) {
        long size = Math.abs(seconds);
        out.appendByte(seconds < 0 ? '-' : '+').appendNumber(size / 3600, 2);
        if (size % 3600 != 0) {
            out.appendByte(':').appendNumber(size / 60 % 60, 2);
        }
        if (size % 60 != 0) {
            out.appendByte(':').appendNumber(size % 60, 2);
        }
    }

    public static void appendInterval(Interval interval, TextBuilder out) {
        int start = out.length();
        appendAmount(interval.months() / 12, " year", out);
        appendAmount(interval.months() % 12, " month", out);
        appendAmount(interval.days(), " day", out);
        if (interval.micros() != 0 || out.length() == start) {
            appendTime(interval.micros(), out);
        } else {
            out.truncate(out.length() - 1);
        }
    }

    private static void appendAmount(int amount, String unit, TextBuilder out) {
        if (amount != 0) {
            out.appendNumber(amount, 1).append(unit).append(Math.abs(amount) == 1 ? " " : "s ");
        }
    }
}
