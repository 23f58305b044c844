package org.stoadb.engine.function.time;

import static org.stoadb.engine.value.Timestamps.MICROS_PER_DAY;
import static org.stoadb.type.DataType.BIGINT;
import static org.stoadb.type.DataType.DATE;
import static org.stoadb.type.DataType.INTERVAL;
import static org.stoadb.type.DataType.TIMESTAMP;

import java.time.ZoneId;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.value.CivilDate;
import org.stoadb.engine.value.Interval;
import org.stoadb.engine.value.Timestamps;
import org.stoadb.type.Int128;

/** The arithmetic operators on dates, times and timestamps. */
public final class DateArithmetic {
    private DateArithmetic() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Dates and times", DateArithmetic.class);
        section.define(
                        "x + y",
                        "Adds an interval, or days to a date, or a time to a date. A day past a month's end becomes its last.",
                        "date_add",
                        "add")
                .partial("TIMESTAMP, INTERVAL -> TIMESTAMP", "plus")
                .partial("TIMESTAMPTZ, INTERVAL -> TIMESTAMPTZ", "plusInZone")
                .total("TIME, INTERVAL -> TIME", "timePlus")
                .partial("DATE, BIGINT -> DATE", "plusDays")
                .total("DATE, TIME -> TIMESTAMP", "atTime")
                .binder("INTERVAL, TIMESTAMP -> TIMESTAMP", "bindSwapped")
                .binder("INTERVAL, TIMESTAMPTZ -> TIMESTAMPTZ", "bindSwapped")
                .binder("INTERVAL, TIME -> TIME", "bindSwapped")
                .binder("BIGINT, DATE -> DATE", "bindSwapped")
                .binder("TIME, DATE -> TIMESTAMP", "bindSwapped")
                .example("DATE '2024-01-31' + INTERVAL '1' MONTH", "2024-02-29 00:00:00")
                .example("DATE '2024-01-31' + 1", "2024-02-01");
        section.define(
                        "x - y",
                        "Subtracts an interval or days, or gives the time between two: days for dates, else an interval.",
                        "subtract")
                .total("DATE, DATE -> BIGINT", "daysBetween")
                .partial("TIMESTAMP, TIMESTAMP -> INTERVAL", "between")
                .partial("TIMESTAMPTZ, TIMESTAMPTZ -> INTERVAL", "between")
                .partial("TIME, TIME -> INTERVAL", "between")
                .binder("TIMESTAMP, INTERVAL -> TIMESTAMP", "bindNegated")
                .binder("TIMESTAMPTZ, INTERVAL -> TIMESTAMPTZ", "bindNegated")
                .binder("TIME, INTERVAL -> TIME", "bindNegated")
                .binder("DATE, BIGINT -> DATE", "bindNegated")
                .example("DATE '2024-03-01' - DATE '2024-02-01'", "29");
        section.define(
                        "age(later, earlier)",
                        "The years, months, days and time between two, or from one to today's midnight.")
                .partial("TIMESTAMP, TIMESTAMP -> INTERVAL", "age")
                .binder("TIMESTAMPTZ, TIMESTAMPTZ -> INTERVAL", "bindLocalAge")
                .binder("TIMESTAMPTZ -> INTERVAL", "bindLocalAge")
                .example("age(DATE '2001-04-10', DATE '1957-06-13')", "43 years 9 months 27 days");
        section.define("days_in_month(date)", "The length of the month.")
                .total("DATE -> BIGINT", "daysInMonth")
                .binder("TIMESTAMP -> BIGINT", "bindOnDate")
                .binder("TIMESTAMPTZ -> BIGINT", "bindOnDate")
                .example("days_in_month(DATE '2024-02-10')", "29");
        section.define("last_day(date)", "The last day of the month.")
                .total("DATE -> DATE", "lastDay")
                .binder("TIMESTAMP -> DATE", "bindOnDate")
                .binder("TIMESTAMPTZ -> DATE", "bindOnDate")
                .example("last_day(DATE '2024-02-10')", "2024-02-29");
    }

    public static Expression bindSwapped(Invocation call) {
        return Expressions.call("+", call.argument(1), call.argument(0));
    }

    public static Expression bindNegated(Invocation call) {
        Expression amount =
                call.type(1).equals(INTERVAL) ? call.argument(1) : Expressions.cast(call.argument(1), BIGINT);
        return Expressions.call("+", call.argument(0), Expressions.call("-", amount));
    }

    public static Expression bindLocalAge(Invocation call) {
        Invocation both = call.size() == 2 ? call : call.with(Expressions.call("current_date"), call.argument(0));
        return Expressions.call("age", both.castTo(TIMESTAMP).arguments());
    }

    public static Expression bindOnDate(Invocation call) {
        return Expressions.call(call.name(), call.castTo(DATE).arguments());
    }

    public static long plus(long timestamp, Int128 held) {
        Interval interval = Interval.of(held);
        return plusMicros(plusCalendar(timestamp, interval), interval.micros());
    }

    /** Months and days follow the zone's calendar; the rest is elapsed time. */
    public static long plusInZone(long instant, Int128 held, ZoneId zone) {
        Interval interval = Interval.of(held);
        long moved = held.low() == 0
                ? instant
                : Timestamps.toInstant(plusCalendar(Timestamps.toLocal(instant, zone), interval), zone);
        return plusMicros(moved, interval.micros());
    }

    public static long timePlus(long time, Int128 held) {
        return Timestamps.timeOf(time + Timestamps.timeOf(Interval.of(held).micros()));
    }

    public static long plusDays(long day, long days) {
        return Timestamps.checkDay(day + days);
    }

    public static long atTime(long day, long time) {
        return Timestamps.startOf(day) + time;
    }

    public static long daysBetween(long later, long earlier) {
        return later - earlier;
    }

    public static Int128 between(long later, long earlier) {
        long micros = Math.subtractExact(later, earlier);
        return Interval.pack(0, micros / MICROS_PER_DAY, micros % MICROS_PER_DAY);
    }

    /** Subtracts field by field, borrowing days from the earlier one's month. */
    public static Int128 age(long later, long earlier) {
        if (later < earlier) {
            return Intervals.negate(age(/* later= */ earlier, /* earlier= */ later));
        }
        CivilDate end = CivilDate.of(Timestamps.dayOf(later));
        CivilDate start = CivilDate.of(Timestamps.dayOf(earlier));
        long micros = Timestamps.timeOf(later) - Timestamps.timeOf(earlier);
        int days = end.day() - start.day() - (micros < 0 ? 1 : 0);
        long months = end.monthNumber() - start.monthNumber() - (days < 0 ? 1 : 0);
        return Interval.pack(
                months,
                days < 0 ? days + CivilDate.lengthOfMonth(start.year(), start.month()) : days,
                Timestamps.timeOf(micros));
    }

    public static long lastDay(long day) {
        return day - CalendarFields.day(day) + daysInMonth(day);
    }

    public static long daysInMonth(long day) {
        CivilDate date = CivilDate.of(day);
        return CivilDate.lengthOfMonth(date.year(), date.month());
    }

    private static long plusCalendar(long timestamp, Interval interval) {
        long day = Timestamps.dayOf(timestamp);
        long moved = interval.months() == 0 ? day : CivilDate.of(day).plusMonths(interval.months());
        return atTime(plusDays(moved, interval.days()), Timestamps.timeOf(timestamp));
    }

    private static long plusMicros(long timestamp, long micros) {
        return Timestamps.check(Math.addExact(timestamp, micros));
    }
}
