package org.stoadb.engine.function.time;

import static org.stoadb.engine.value.Timestamps.MICROS_PER_DAY;
import static org.stoadb.engine.value.Timestamps.MICROS_PER_HOUR;
import static org.stoadb.engine.value.Timestamps.MICROS_PER_MINUTE;
import static org.stoadb.engine.value.Timestamps.MICROS_PER_SECOND;
import static org.stoadb.type.DataType.BIGINT;
import static org.stoadb.type.DataType.DATE;
import static org.stoadb.type.DataType.DOUBLE;
import static org.stoadb.type.DataType.TIME;
import static org.stoadb.type.DataType.TIMESTAMP;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Definition;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.value.DatePart;
import org.stoadb.engine.value.Decimals;
import org.stoadb.engine.value.Interval;
import org.stoadb.engine.value.Timestamps;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.Int128;
import org.stoadb.type.TypeKind;

/** Reading one field of a date, time, timestamp or interval. */
public final class DateFields {
    private static final double JULIAN_DAY_OF_EPOCH = 2_440_588;
    private static final String[] ONE_VALUE = {
        "TIMESTAMP -> BIGINT", "DATE -> BIGINT", "TIMESTAMPTZ -> BIGINT", "TIME -> BIGINT", "INTERVAL -> BIGINT"
    };

    private DateFields() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Fields of dates", DateFields.class);
        section.define(
                        "date_part(part, value)",
                        "One of the fields below, by name. Also written `EXTRACT(part FROM value)`.",
                        "datepart",
                        "extract")
                .binder("VARCHAR, TIMESTAMP -> BIGINT", "bindByName")
                .binder("VARCHAR, DATE -> BIGINT", "bindByName")
                .binder("VARCHAR, TIMESTAMPTZ -> BIGINT", "bindByName")
                .binder("VARCHAR, TIME -> BIGINT", "bindByName")
                .binder("VARCHAR, INTERVAL -> BIGINT", "bindByName")
                .example("date_part('month', DATE '2024-02-10')", "2");
        field(section, DatePart.MILLENNIUM, "The millennium; the third began in 2001.", "3");
        field(section, DatePart.CENTURY, "The century; the 21st began in 2001.", "21");
        field(section, DatePart.DECADE, "The year divided by 10.", "202");
        field(section, DatePart.YEAR, "The year.", "2024");
        field(section, DatePart.QUARTER, "The quarter, from 1.", "1");
        field(section, DatePart.MONTH, "The month, from 1.", "2");
        field(section, DatePart.WEEK, "The ISO week.", "6", "weekofyear");
        field(section, DatePart.DAY, "The day of the month.", "10", "dayofmonth");
        field(section, DatePart.HOUR, "The hour.", "13");
        field(section, DatePart.MINUTE, "The minute.", "45");
        field(section, DatePart.SECOND, "The whole seconds.", "30");
        field(section, DatePart.MILLISECOND, "The milliseconds within the minute.", "30500");
        field(section, DatePart.MICROSECOND, "The microseconds within the minute.", "30500000");
        field(
                section,
                DatePart.DAYOFWEEK,
                "The day of the week, from 0 for Sunday. As a part it is also `dow`.",
                "6",
                "weekday");
        field(section, DatePart.ISODOW, "The day of the week, from 1 for Monday.", "6");
        field(section, DatePart.DAYOFYEAR, "The day of the year, from 1. As a part it is also `doy`.", "41");
        field(section, DatePart.ISOYEAR, "The year of the ISO week.", "2024");
        field(section, DatePart.YEARWEEK, "The ISO year and week as one number.", "202406");
        field(section, DatePart.ERA, "1 from year 1 on, else 0.", "1");
        field(section, DatePart.EPOCH, "The seconds since 1970, as a DOUBLE.", "1707572730.5");
        field(section, DatePart.JULIAN, "The Julian day, counted from midnight, as a DOUBLE.", "2460351.573269676");
        field(
                section,
                DatePart.TIMEZONE,
                "The seconds by which the session's zone is ahead of UTC; 0 without a zone.",
                "0");
        field(section, DatePart.TIMEZONE_HOUR, "The hours of that offset.", "0");
        field(section, DatePart.TIMEZONE_MINUTE, "The minutes of that offset.", "0");
        sinceEpoch(section.define("epoch_ms(value)", "The milliseconds since 1970, rounded."), 1000)
                .example("epoch_ms(DATE '1970-01-02')", "86400000");
        inNanoseconds(section.define("epoch_ns(value)", "The nanoseconds since 1970."), "epoch_us")
                .example("epoch_ns(TIME '00:00:01')", "1000000000");
        inNanoseconds(section.define("nanosecond(value)", "The nanoseconds within the minute."), "microsecond")
                .example("nanosecond(TIME '00:00:01')", "1000000000");
        sinceEpoch(section.define("epoch_us(value)", "The microseconds since 1970."), 1)
                .example("epoch_us(TIME '00:00:01')", "1000000");
    }

    private static void field(
            Registry.Section section, DatePart part, String description, String example, String... aliases) {
        String name = part.toString();
        Definition definition = section.define(name.concat("(value)"), description, aliases);
        for (String signature : ONE_VALUE) {
            boolean fractional = part == DatePart.EPOCH || part == DatePart.JULIAN;
            definition.binder(fractional ? signature.replace("BIGINT", "DOUBLE") : signature, "bindField", part);
        }
        definition.example(name.concat("(TIMESTAMP '2024-02-10 13:45:30.5')"), example);
    }

    private static Definition sinceEpoch(Definition definition, long unit) {
        return definition
                .total("TIMESTAMP -> BIGINT", "inUnits", unit)
                .total("TIMESTAMPTZ -> BIGINT", "inUnits", unit)
                .total("TIME -> BIGINT", "inUnits", unit)
                .total("INTERVAL -> BIGINT", "lengthInUnits", unit);
    }

    private static Definition inNanoseconds(Definition definition, String inMicroseconds) {
        for (String signature : ONE_VALUE) {
            definition.binder(signature, "bindThousandfold", inMicroseconds);
        }
        return definition;
    }

    public static Expression bindThousandfold(Invocation call, String function) {
        return Expressions.call("*", Expressions.call(function, call.arguments()), Literal.of(1000));
    }

    /** A part that is not known when planning chooses among all the fields that the type has. */
    public static Expression bindByName(Invocation call) {
        if (Evaluator.fold(call.argument(0)) instanceof Literal literal && literal.value() instanceof Bytes name) {
            return bindField(call.with(call.argument(1)), DatePart.of(name));
        }
        Call chosen = routine("ordinal").failing().call("part", BIGINT, call.argument(0));
        List<Expression> branches = new ArrayList<>();
        for (DatePart part : DatePart.values()) {
            Expression field = field(part, call.argument(1));
            if (field != null) {
                branches.add(new Comparison(Comparison.Operator.EQUAL, chosen, Literal.of(ordinal(part))));
                branches.add(field);
            }
        }
        branches.add(Literal.nullOf(DOUBLE));
        return Expressions.caseOf(branches);
    }

    public static Expression bindField(Invocation call, DatePart part) {
        Expression field = field(part, call.argument(0));
        if (field == null) {
            throw SqlState.INVALID_ARGUMENT.error(call.type(0) + " has no field " + part);
        }
        return field;
    }

    private static @Nullable Expression field(DatePart part, Expression value) {
        TypeKind kind = value.type().kind();
        String name = part.toString();
        if (kind == TypeKind.INTERVAL) {
            return Intervals.field(part, value);
        }
        Expression micros = kind == TypeKind.DATE ? Expressions.cast(value, TIMESTAMP) : value;
        Expression local = kind == TypeKind.TIMESTAMPTZ ? Expressions.cast(value, TIMESTAMP) : micros;
        return switch (part) {
            case EPOCH -> routine(name).call(name, DOUBLE, micros);
            case HOUR, MINUTE, SECOND, MILLISECOND, MICROSECOND ->
                routine(name).call(name, BIGINT, Expressions.cast(local, TIME));
            case TIMEZONE, TIMEZONE_HOUR, TIMEZONE_MINUTE ->
                kind == TypeKind.TIMESTAMPTZ
                        ? routine("offset", part).call(name, BIGINT, value)
                        : routine("noOffset").call(name, BIGINT, value);
            case JULIAN -> kind == TypeKind.TIME ? null : routine(name).call(name, DOUBLE, local);
            default ->
                kind == TypeKind.TIME
                        ? null
                        : RowRoutine.of(CalendarFields.class, name).call(name, BIGINT, Expressions.cast(value, DATE));
        };
    }

    private static RowRoutine routine(String method, Object... constants) {
        return RowRoutine.of(DateFields.class, method, constants);
    }

    @SuppressWarnings("EnumOrdinal") // Compared only within one expression, and never stored.
    public static long ordinal(DatePart part) {
        return part.ordinal();
    }

    public static long hour(long time) {
        return time / MICROS_PER_HOUR;
    }

    public static long minute(long time) {
        return time / MICROS_PER_MINUTE % 60;
    }

    public static long second(long time) {
        return microsecond(time) / MICROS_PER_SECOND;
    }

    public static long millisecond(long time) {
        return microsecond(time) / 1000;
    }

    public static long microsecond(long time) {
        return time % MICROS_PER_MINUTE;
    }

    public static double epoch(long micros) {
        return (double) micros / MICROS_PER_SECOND;
    }

    public static double julian(long timestamp) {
        return JULIAN_DAY_OF_EPOCH
                + Timestamps.dayOf(timestamp)
                + (double) Timestamps.timeOf(timestamp) / MICROS_PER_DAY;
    }

    public static long offset(long instant, ZoneId zone, DatePart part) {
        long seconds = Timestamps.offsetSeconds(instant, zone);
        return part == DatePart.TIMEZONE
                ? seconds
                : part == DatePart.TIMEZONE_HOUR ? seconds / 3600 : seconds / 60 % 60;
    }

    public static long noOffset(long value) {
        return 0;
    }

    public static long inUnits(long micros, long unit) {
        return Decimals.divideRounded(micros, unit);
    }

    public static long lengthInUnits(Int128 interval, long unit) {
        return inUnits(Interval.length(interval), unit);
    }
}
