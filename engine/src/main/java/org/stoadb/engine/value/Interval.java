package org.stoadb.engine.value;

import static org.stoadb.engine.value.Timestamps.MICROS_PER_DAY;

import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.type.Int128;

/** The parts of an INTERVAL, which stay apart because months and days vary in length. */
public record Interval(int months, int days, long micros) {
    public static final int DAYS_PER_MONTH = 30;

    /** Unpacks a held value. */
    public static Interval of(Int128 held) {
        int months = (int) (held.low() >> 32);
        int days = (int) held.low();
        return new Interval(months, days, held.high() - ((long) months * DAYS_PER_MONTH + days) * MICROS_PER_DAY);
    }

    /** The held value of parts that may be out of range. */
    public static Int128 pack(long months, long days, long micros) {
        try {
            long wholeDays = (long) Math.toIntExact(months) * DAYS_PER_MONTH + Math.toIntExact(days);
            long length = Math.addExact(Math.multiplyExact(wholeDays, MICROS_PER_DAY), micros);
            return new Int128(length, months << 32 | (days & 0xFFFF_FFFFL));
        } catch (ArithmeticException e) {
            throw overflow();
        }
    }

    /** The microseconds of a held value, at 30 days a month. */
    public static long length(Int128 held) {
        return held.high();
    }

    public static StoaException overflow() {
        return SqlState.DATETIME_OVERFLOW.error("an INTERVAL cannot be longer than 296,000 years");
    }

    public Int128 pack() {
        return pack(months, days, micros);
    }

    /** The text that a cast gives, such as {@code 1 year 2 months 3 days 04:05:06}. */
    @Override
    public String toString() {
        TextBuilder text = new TextBuilder();
        TemporalText.appendInterval(this, text);
        return text.toString();
    }
}
