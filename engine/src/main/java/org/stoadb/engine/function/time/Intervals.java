package org.stoadb.engine.function.time;

import static org.stoadb.engine.value.Timestamps.MICROS_PER_DAY;
import static org.stoadb.type.DataType.BIGINT;
import static org.stoadb.type.DataType.DOUBLE;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.function.math.Arithmetic;
import org.stoadb.engine.value.DatePart;
import org.stoadb.engine.value.Interval;
import org.stoadb.type.Int128;

/** Making intervals, and arithmetic on them. */
public final class Intervals {
    private Intervals() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Intervals", Intervals.class);
        section.define("x + y", "The sum of two intervals, part by part.", "add")
                .partial("INTERVAL, INTERVAL -> INTERVAL", "add")
                .example("to_days(1) + to_hours(2)", "1 day 02:00:00");
        section.define("x - y", "The difference of two intervals, or the negation of one.", "subtract")
                .partial("INTERVAL, INTERVAL -> INTERVAL", "subtract")
                .partial("INTERVAL -> INTERVAL", "negate")
                .example("to_days(3) - to_days(1)", "2 days");
        section.define(
                        "x * y",
                        "An interval times a number. Fractions of months and days pass to the smaller parts.",
                        "multiply")
                .partial("INTERVAL, BIGINT -> INTERVAL", "times")
                .partial("INTERVAL, DOUBLE -> INTERVAL", "scale")
                .binder("BIGINT, INTERVAL -> INTERVAL", "bindSwapped")
                .binder("DOUBLE, INTERVAL -> INTERVAL", "bindSwapped")
                .example("to_months(1) * 1.5", "1 month 15 days");
        section.define("x / y", "An interval divided by a number.", "divide")
                .partial("INTERVAL, DOUBLE -> INTERVAL", "divide")
                .example("to_days(1) / 4", "06:00:00");
        unit(section, "to_millennia", DatePart.MILLENNIUM, "2000 years");
        unit(section, "to_centuries", DatePart.CENTURY, "200 years");
        unit(section, "to_decades", DatePart.DECADE, "20 years");
        unit(section, "to_years", DatePart.YEAR, "2 years");
        unit(section, "to_quarters", DatePart.QUARTER, "6 months");
        unit(section, "to_months", DatePart.MONTH, "2 months");
        unit(section, "to_weeks", DatePart.WEEK, "14 days");
        unit(section, "to_days", DatePart.DAY, "2 days");
        unit(section, "to_hours", DatePart.HOUR, "02:00:00");
        unit(section, "to_minutes", DatePart.MINUTE, "00:02:00");
        unit(section, "to_seconds", DatePart.SECOND, "00:00:02");
        unit(section, "to_milliseconds", DatePart.MILLISECOND, "00:00:00.002");
        unit(section, "to_microseconds", DatePart.MICROSECOND, "00:00:00.000002");
        section.define(
                        "normalized_interval(interval)",
                        "The same length with 24 hours carried into days, and 30 days into months.",
                        "justify_interval")
                .total("INTERVAL -> INTERVAL", "normalize")
                .example("normalized_interval(to_hours(25))", "1 day 01:00:00");
    }

    private static void unit(Registry.Section section, String name, DatePart unit, String twoUnits) {
        section.define(
                        name.concat("(count)"),
                        "An interval of so many ".concat(name.substring(3)).concat("."))
                .partial("BIGINT -> INTERVAL", "ofUnits", unit)
                .partial("DOUBLE -> INTERVAL", "ofFractionalUnits", unit)
                .example(name.concat("(2)"), twoUnits);
    }

    public static Expression bindSwapped(Invocation call) {
        return Expressions.call("*", call.argument(1), call.argument(0));
    }

    /** The expression for a field of an interval, or null if it has no such field. */
    static @Nullable Expression field(DatePart part, Expression interval) {
        if (part == DatePart.EPOCH) {
            return RowRoutine.of(Intervals.class, "seconds").call("epoch", DOUBLE, interval);
        }
        return part.isUnit() && part != DatePart.WEEK
                ? RowRoutine.of(Intervals.class, "extract", part).call(part.toString(), BIGINT, interval)
                : null;
    }

    public static long extract(Int128 held, DatePart part) {
        Interval interval = Interval.of(held);
        return switch (part) {
            case QUARTER -> interval.months() % 12 / 3 + 1L;
            case MONTH -> interval.months() % 12;
            case DAY -> interval.days();
            case HOUR -> DateFields.hour(interval.micros());
            case MINUTE -> DateFields.minute(interval.micros());
            case SECOND -> DateFields.second(interval.micros());
            case MILLISECOND -> DateFields.millisecond(interval.micros());
            case MICROSECOND -> DateFields.microsecond(interval.micros());
            default -> interval.months() / part.length().months();
        };
    }

    /** A whole year counts as 365.25 days, not as twelve months of 30. */
    public static double seconds(Int128 held) {
        int years = Interval.of(held).months() / 12;
        return DateFields.epoch(Interval.length(held)) + years * 5.25 * 86_400;
    }

    public static Int128 add(Int128 left, Int128 right) {
        Interval first = Interval.of(left);
        Interval second = Interval.of(right);
        return Interval.pack(
                (long) first.months() + second.months(),
                (long) first.days() + second.days(),
                Math.addExact(first.micros(), second.micros()));
    }

    public static Int128 subtract(Int128 left, Int128 right) {
        return add(left, negate(right));
    }

    public static Int128 negate(Int128 held) {
        return times(held, -1);
    }

    public static Int128 times(Int128 held, long factor) {
        Interval interval = Interval.of(held);
        return Interval.pack(
                Math.multiplyExact(factor, interval.months()),
                Math.multiplyExact(factor, interval.days()),
                Math.multiplyExact(factor, interval.micros()));
    }

    public static Int128 scale(Int128 held, double factor) {
        Interval interval = Interval.of(held);
        return ofFractions(interval.months() * factor, interval.days() * factor, interval.micros() * factor);
    }

    public static Int128 divide(Int128 held, double divisor) {
        Interval interval = Interval.of(held);
        return ofFractions(
                Arithmetic.divideDouble(interval.months(), divisor),
                interval.days() / divisor,
                interval.micros() / divisor);
    }

    public static Int128 ofUnits(long count, DatePart unit) {
        return times(unit.length().pack(), count);
    }

    public static Int128 ofFractionalUnits(double count, DatePart unit) {
        return scale(unit.length().pack(), count);
    }

    public static Int128 normalize(Int128 held) {
        long days = Interval.length(held) / MICROS_PER_DAY;
        return Interval.pack(
                days / Interval.DAYS_PER_MONTH, days % Interval.DAYS_PER_MONTH, Interval.length(held) % MICROS_PER_DAY);
    }

    private static Int128 ofFractions(double months, double days, double micros) {
        // Rounding keeps a third of a month from coming out just short of ten days.
        double allDays = days + Math.rint(months % 1 * Interval.DAYS_PER_MONTH * 1e6) / 1e6;
        double allMicros = Math.rint(micros + allDays % 1 * MICROS_PER_DAY);
        if (!(Math.abs(allMicros) < 0x1p63)) {
            throw Interval.overflow();
        }
        return Interval.pack((long) months, (long) allDays, (long) allMicros);
    }
}
