package org.stoadb.engine.function.time;

import static org.stoadb.type.DataType.DATE;
import static org.stoadb.type.DataType.INTERVAL;
import static org.stoadb.type.DataType.TIMESTAMP;

import java.time.ZoneId;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Definition;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.value.CivilDate;
import org.stoadb.engine.value.DatePart;
import org.stoadb.engine.value.Interval;
import org.stoadb.engine.value.Timestamps;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.Int128;

/** Truncating to a unit of time, and counting in one. */
public final class DateUnits {
    /** A Monday, from which buckets of days are counted. */
    private static final long FIRST_MONDAY = Timestamps.startOf(CivilDate.epochDay(2000, 1, 3));

    private static final long FIRST_MONTH = Timestamps.startOf(CivilDate.epochDay(2000, 1, 1));

    private DateUnits() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Dates and times", DateUnits.class);
        section.define(
                        "date_trunc(unit, value)",
                        "The start of the year, quarter, month, ISO week, day, hour and so on.",
                        "datetrunc")
                .partial("VARCHAR, TIMESTAMP -> TIMESTAMP", "truncate")
                .partial("VARCHAR, TIMESTAMPTZ -> TIMESTAMPTZ", "truncateInZone")
                .partial("VARCHAR, TIME -> TIME", "truncateTime")
                .partial("VARCHAR, INTERVAL -> INTERVAL", "truncateInterval")
                .example("date_trunc('month', TIMESTAMP '2024-02-10 13:45:00')", "2024-02-01 00:00:00");
        counting(
                        section.define(
                                "date_diff(unit, start, end)",
                                "How many of the unit's boundaries lie between two. Weeks are whole spans of seven days.",
                                "datediff"),
                        "boundaries")
                .example("date_diff('year', DATE '2023-12-31', DATE '2024-01-01')", "1");
        counting(
                        section.define(
                                "date_sub(unit, start, end)",
                                "How many whole units lie between two.",
                                "datesub",
                                "timestampdiff"),
                        "wholeUnits")
                .example("date_sub('year', DATE '2023-12-31', DATE '2024-01-01')", "0");
        section.define(
                        "timestampadd(unit, count, value)",
                        "Adds so many units. A date stays a date for days and longer units.",
                        "dateadd")
                .binder("VARCHAR, BIGINT, ANY -> ANY", "bindAdd")
                .example("timestampadd(MONTH, 1, DATE '2024-01-31')", "2024-02-29");
        section.define(
                        "time_bucket(width, value, origin)",
                        "The start of the bucket that holds a value. By default months count from 2000-01-01 and other widths from Monday 2000-01-03; an interval as the origin shifts that.")
                .binder("INTERVAL, TIMESTAMP, ANY? -> TIMESTAMP", "bindBucket")
                .binder("INTERVAL, DATE, ANY? -> DATE", "bindBucket")
                .binder("INTERVAL, TIMESTAMPTZ, ANY? -> TIMESTAMPTZ", "bindBucket")
                .example("time_bucket(INTERVAL '15' MINUTE, TIMESTAMP '2024-02-10 13:50:00')", "2024-02-10 13:45:00");
    }

    private static Definition counting(Definition definition, String method) {
        return definition
                .partial("VARCHAR, TIMESTAMP, TIMESTAMP -> BIGINT", method)
                .partial("VARCHAR, TIMESTAMPTZ, TIMESTAMPTZ -> BIGINT", method.concat("InZone"))
                .partial("VARCHAR, TIME, TIME -> BIGINT", method);
    }

    public static long truncate(DatePart unit, long timestamp) {
        Interval length = unit.length();
        if (length.micros() != 0) {
            return timestamp - Math.floorMod(timestamp, length.micros());
        }
        long day = Timestamps.dayOf(timestamp);
        if (length.months() == 0) {
            return Timestamps.startOf(unit == DatePart.WEEK ? day + 1 - CalendarFields.isodow(day) : day);
        }
        long month = CivilDate.of(day).monthNumber();
        month -= Math.floorMod(month, length.months());
        return Timestamps.startOf(CivilDate.epochDay((int) Math.floorDiv(month, 12), Math.floorMod(month, 12) + 1, 1));
    }

    /** A clock unit keeps the offset, so that an hour which is repeated in autumn stays itself. */
    public static long truncateInZone(DatePart unit, long instant, ZoneId zone) {
        long local = Timestamps.toLocal(instant, zone);
        return unit.isOfClock()
                ? instant - (local - truncate(unit, local))
                : Timestamps.toInstant(truncate(unit, local), zone);
    }

    public static long truncateTime(DatePart unit, long time) {
        return unit.isOfClock() ? truncate(unit, time) : 0;
    }

    public static Int128 truncateInterval(DatePart unit, Int128 held) {
        Interval value = Interval.of(held);
        Interval length = unit.length();
        if (length.months() != 0) {
            return Interval.pack(value.months() - value.months() % length.months(), 0, 0);
        }
        return length.days() != 0
                ? Interval.pack(value.months(), value.days() - value.days() % length.days(), 0)
                : Interval.pack(value.months(), value.days(), value.micros() - value.micros() % length.micros());
    }

    public static long boundaries(DatePart unit, long start, long end) {
        Interval length = unit.length();
        if (length.micros() != 0) {
            return Math.subtractExact(Math.floorDiv(end, length.micros()), Math.floorDiv(start, length.micros()));
        } else if (length.days() != 0) {
            return (Timestamps.dayOf(end) - Timestamps.dayOf(start)) / length.days();
        }
        return Math.floorDiv(monthNumber(end), length.months()) - Math.floorDiv(monthNumber(start), length.months());
    }

    public static long boundariesInZone(DatePart unit, long start, long end, ZoneId zone) {
        return unit.isOfClock()
                ? wholeUnits(unit, truncateInZone(unit, start, zone), truncateInZone(unit, end, zone))
                : boundaries(unit, Timestamps.toLocal(start, zone), Timestamps.toLocal(end, zone));
    }

    public static long wholeUnits(DatePart unit, long start, long end) {
        Interval length = unit.length();
        if (length.months() == 0) {
            return Math.subtractExact(end, start) / Interval.length(length.pack());
        }
        return (start <= end ? wholeMonths(start, end) : -wholeMonths(/* start= */ end, /* end= */ start))
                / length.months();
    }

    public static long wholeUnitsInZone(DatePart unit, long start, long end, ZoneId zone) {
        return unit.isOfClock()
                ? wholeUnits(unit, start, end)
                : wholeUnits(unit, Timestamps.toLocal(start, zone), Timestamps.toLocal(end, zone));
    }

    public static Expression bindAdd(Invocation call) {
        DatePart unit = DatePart.of(call.constant(0) instanceof Bytes name ? name : Bytes.EMPTY);
        Call amount =
                RowRoutine.of(Intervals.class, "ofUnits", unit).failing().call("interval", INTERVAL, call.argument(1));
        Expression sum = Expressions.call("+", call.argument(2), amount);
        return call.type(2).equals(DATE) && !unit.isOfClock() ? Expressions.cast(sum, DATE) : sum;
    }

    /** Buckets of instants are laid out in UTC. */
    public static Expression bindBucket(Invocation call) {
        DataType type = call.type(1).equals(DATE) ? TIMESTAMP : call.type(1);
        Expression origin = RowRoutine.of(DateUnits.class, "defaultOrigin").call("origin", type, call.argument(0));
        String method = "bucket";
        if (call.size() == 3 && call.type(2).equals(INTERVAL)) {
            method = "shiftedBucket";
            origin = call.argument(2);
        } else if (call.size() == 3) {
            origin = Expressions.cast(call.argument(2), type);
        }
        Call bucket = RowRoutine.of(DateUnits.class, method)
                .failing()
                .call(call.name(), type, call.argument(0), Expressions.cast(call.argument(1), type), origin);
        return Expressions.cast(bucket, call.type(1));
    }

    /** Months differ in length, so the shift cannot be applied once to the origin. */
    public static long shiftedBucket(Int128 width, long timestamp, Int128 shift) {
        Interval parts = Interval.of(shift);
        long unshifted = DateArithmetic.plus(timestamp, Interval.pack(-parts.months(), -parts.days(), -parts.micros()));
        return DateArithmetic.plus(bucket(width, unshifted, defaultOrigin(width)), shift);
    }

    public static long defaultOrigin(Int128 width) {
        return Interval.of(width).months() != 0 ? FIRST_MONTH : FIRST_MONDAY;
    }

    public static long bucket(Int128 held, long timestamp, long origin) {
        Interval width = Interval.of(held);
        if (Interval.length(held) <= 0 || (width.months() != 0 && (width.days() != 0 || width.micros() != 0))) {
            throw SqlState.INVALID_ARGUMENT.error(
                    "a bucket cannot be " + width + " wide: it must be positive, and whole months or none");
        } else if (width.months() == 0) {
            return Timestamps.check(
                    timestamp - Math.floorMod(Math.subtractExact(timestamp, origin), Interval.length(held)));
        }
        long months = wholeMonths(origin, timestamp);
        return DateArithmetic.plus(origin, Interval.pack(months - Math.floorMod(months, width.months()), 0, 0));
    }

    /** The most months that can be added to the start without passing the end. */
    private static long wholeMonths(long start, long end) {
        long months = monthNumber(end) - monthNumber(start);
        long reached = DateArithmetic.atTime(
                CivilDate.of(Timestamps.dayOf(start)).plusMonths(months), Timestamps.timeOf(start));
        return reached > end ? months - 1 : months;
    }

    private static long monthNumber(long timestamp) {
        return CivilDate.of(Timestamps.dayOf(timestamp)).monthNumber();
    }
}
