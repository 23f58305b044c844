package org.stoadb.engine.function.time;

import static org.stoadb.engine.value.Timestamps.MICROS_PER_DAY;
import static org.stoadb.engine.value.Timestamps.MICROS_PER_HOUR;
import static org.stoadb.engine.value.Timestamps.MICROS_PER_MINUTE;
import static org.stoadb.engine.value.Timestamps.MICROS_PER_SECOND;
import static org.stoadb.type.DataType.DATE;
import static org.stoadb.type.DataType.TIMESTAMPTZ;

import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.value.CivilDate;
import org.stoadb.engine.value.Timestamps;
import org.stoadb.error.SqlState;

/** Making dates, times and timestamps from numbers. */
public final class DateConstruction {
    private static final String FROM_FIELDS = "BIGINT, BIGINT, BIGINT, BIGINT, BIGINT, DOUBLE -> TIMESTAMP";

    private DateConstruction() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Dates and times", DateConstruction.class);
        section.define("make_date(year, month, day)", "A date from its fields, or from days since 1970.")
                .partial("BIGINT, BIGINT, BIGINT -> DATE", "date")
                .partial("BIGINT -> DATE", "dateOfDay")
                .example("make_date(2024, 2, 29)", "2024-02-29");
        section.define("make_time(hour, minute, seconds)", "A time from its fields.")
                .partial("BIGINT, BIGINT, DOUBLE -> TIME", "time")
                .example("make_time(13, 45, 30.5)", "13:45:30.5");
        section.define(
                        "make_timestamp(year, month, day, hour, minute, seconds)",
                        "A timestamp from its fields, or from microseconds since 1970.")
                .partial(FROM_FIELDS, "timestamp")
                .partial("BIGINT -> TIMESTAMP", "ofUnits", 1L)
                .example("make_timestamp(2024, 2, 29, 13, 45, 0)", "2024-02-29 13:45:00");
        section.define(
                        "make_timestamptz(year, month, day, hour, minute, seconds, zone)",
                        "The instant at which a zone, by default the session's, shows those fields.")
                .binder("BIGINT, BIGINT, BIGINT, BIGINT, BIGINT, DOUBLE, VARCHAR? -> TIMESTAMPTZ", "bindInstant")
                .example("epoch(make_timestamptz(1970, 1, 1, 1, 0, 0, 'Europe/Paris'))", "0.0");
        section.define("to_timestamp(seconds)", "The instant so many seconds after the start of 1970 in UTC.")
                .partial("DOUBLE -> TIMESTAMPTZ", "ofSeconds")
                .example("timezone('UTC', to_timestamp(86400))", "1970-01-02 00:00:00");
        section.define(
                        "epoch_ms(milliseconds)",
                        "The timestamp so many milliseconds after the start of 1970.",
                        "make_timestamp_ms")
                .partial("BIGINT -> TIMESTAMP", "ofUnits", 1000L)
                .example("epoch_ms(1500)", "1970-01-01 00:00:01.5");
        section.define("date(value)", "The value cast to DATE.")
                .binder("ANY -> DATE", "bindDate")
                .example("date('2024-02-29 13:45:00')", "2024-02-29");
    }

    public static long date(long year, long month, long day) {
        if (!CivilDate.isValid(year, month, day)) {
            throw SqlState.DATETIME_OVERFLOW.error("there is no date " + year + "-" + month + "-" + day);
        }
        return CivilDate.epochDay((int) year, (int) month, (int) day);
    }

    public static long dateOfDay(long day) {
        return Timestamps.checkDay(day);
    }

    public static long time(long hour, long minute, double seconds) {
        long time = hour * MICROS_PER_HOUR + minute * MICROS_PER_MINUTE + Math.round(seconds * MICROS_PER_SECOND);
        if (hour < 0
                || hour > 24
                || minute < 0
                || minute > 59
                || !(seconds >= 0 && seconds <= 60)
                || time > MICROS_PER_DAY) {
            throw SqlState.DATETIME_OVERFLOW.error("there is no time " + hour + ":" + minute + ":" + seconds);
        }
        return time;
    }

    public static long timestamp(long year, long month, long day, long hour, long minute, double seconds) {
        return DateArithmetic.atTime(date(year, month, day), time(hour, minute, seconds));
    }

    public static long ofUnits(long count, long unit) {
        return Timestamps.check(Math.multiplyExact(count, unit));
    }

    public static long ofSeconds(double seconds) {
        return Timestamps.check(Double.isNaN(seconds) ? Long.MAX_VALUE : (long) Math.rint(seconds * MICROS_PER_SECOND));
    }

    public static Expression bindInstant(Invocation call) {
        Expression local = Expressions.call("make_timestamp", call.arguments().subList(0, 6));
        return call.size() == 6
                ? Expressions.cast(local, TIMESTAMPTZ)
                : Expressions.call("timezone", call.argument(6), local);
    }

    public static Expression bindDate(Invocation call) {
        return Expressions.cast(call.argument(0), DATE);
    }
}
