package org.stoadb.engine.value;

import static org.stoadb.engine.value.Timestamps.MICROS_PER_HOUR;
import static org.stoadb.engine.value.Timestamps.MICROS_PER_MINUTE;
import static org.stoadb.engine.value.Timestamps.MICROS_PER_SECOND;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;

/** A field of a date or time. Those with a length are also units in which to count and truncate. */
public enum DatePart {
    MILLENNIUM(12_000, 0, 0, "millennia millenniums mil mils"),
    CENTURY(1200, 0, 0, "centuries cent c"),
    DECADE(120, 0, 0, "decades dec decs"),
    YEAR(12, 0, 0, "years yr yrs y"),
    QUARTER(3, 0, 0, "quarters"),
    MONTH(1, 0, 0, "months mon mons"),
    WEEK(0, 7, 0, "weeks w weekofyear"),
    DAY(0, 1, 0, "days d dayofmonth"),
    HOUR(0, 0, MICROS_PER_HOUR, "hours hr hrs h"),
    MINUTE(0, 0, MICROS_PER_MINUTE, "minutes min mins m"),
    SECOND(0, 0, MICROS_PER_SECOND, "seconds sec secs s"),
    MILLISECOND(0, 0, 1000, "milliseconds ms msec msecs msecond mseconds"),
    MICROSECOND(0, 0, 1, "microseconds us usec usecs usecond useconds"),
    DAYOFWEEK("dow weekday"),
    ISODOW(""),
    DAYOFYEAR("doy"),
    ISOYEAR(""),
    YEARWEEK(""),
    ERA(""),
    EPOCH(""),
    JULIAN("jd"),
    TIMEZONE(""),
    TIMEZONE_HOUR(""),
    TIMEZONE_MINUTE("");

    private static final Map<String, DatePart> BY_NAME = new HashMap<>();

    static {
        for (DatePart part : values()) {
            for (String name : part.aliases.split(" ", -1)) {
                BY_NAME.put(name.isEmpty() ? part.toString() : name, part);
            }
            BY_NAME.put(part.toString(), part);
        }
    }

    private final int months;
    private final int days;
    private final long micros;
    private final String aliases;

    DatePart(String aliases) {
        this(0, 0, 0, aliases);
    }

    DatePart(int months, int days, long micros, String aliases) {
        this.months = months;
        this.days = days;
        this.micros = micros;
        this.aliases = aliases;
    }

    public static DatePart of(Bytes name) {
        DatePart part = find(name.toString());
        if (part == null) {
            throw SqlState.INVALID_ARGUMENT.error(
                    Utf8.quote(name) + " is not a part of a date; use one of " + Arrays.toString(values()));
        }
        return part;
    }

    public static @Nullable DatePart find(String name) {
        return BY_NAME.get(name.toLowerCase(Locale.ROOT));
    }

    public boolean isUnit() {
        return months != 0 || days != 0 || micros != 0;
    }

    /** Whether it is a unit shorter than a day. */
    public boolean isOfClock() {
        return micros != 0;
    }

    /** One of this unit, which has just one part that is not zero. */
    public Interval length() {
        if (!isUnit()) {
            throw SqlState.INVALID_ARGUMENT.error(this + " is not a unit of time; use one such as day or month");
        }
        return new Interval(months, days, micros);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
