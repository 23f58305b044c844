package org.stoadb.engine.nested;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.function.time.DateArithmetic;
import org.stoadb.engine.value.Interval;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;
import org.stoadb.type.Int128;
import org.stoadb.type.TypeKind;

/** The values from a start towards a stop, which {@code range} leaves out and {@code generate_series} may reach. */
public interface Progression {
    int MAX_CALENDAR_STEPS = 1 << 22;

    long count();

    long get(long index);

    /** The start, stop and step of a call, as three BIGINTs or as two timestamps and an INTERVAL. */
    static List<Expression> startStopStep(List<Expression> arguments) {
        int count = arguments.size();
        List<TypeKind> kinds =
                arguments.stream().map(argument -> argument.type().kind()).toList();
        if (count == 3 && kinds.stream().anyMatch(Progression::isTemporal)) {
            DataType type = kinds.contains(TypeKind.TIMESTAMPTZ) ? DataType.TIMESTAMPTZ : DataType.TIMESTAMP;
            return List.of(
                    Expressions.cast(arguments.get(0), type),
                    Expressions.cast(arguments.get(1), type),
                    Expressions.cast(arguments.get(2), DataType.INTERVAL));
        }
        if (count < 1 || count > 3 || !arguments.stream().map(Expression::type).allMatch(Progression::isWhole)) {
            throw SqlState.UNKNOWN_FUNCTION.error(
                    "a series takes one to three integers, or two timestamps and an" + " INTERVAL, not "
                            + arguments.stream().map(Expression::type).toList());
        }
        return List.of(
                count == 1 ? Literal.of(0) : Expressions.cast(arguments.get(0), DataType.BIGINT),
                Expressions.cast(arguments.get(count == 1 ? 0 : 1), DataType.BIGINT),
                count == 3 ? Expressions.cast(arguments.get(2), DataType.BIGINT) : Literal.of(1));
    }

    static Progression of(long start, long stop, long step, boolean inclusive) {
        if (step == 0) {
            throw SqlState.INVALID_ARGUMENT.error("the step of a series must not be zero");
        }
        if (!precedes(start, stop, step > 0, inclusive)) {
            return new Steady(start, step, 0);
        }
        long distance = (step > 0 ? stop - start : start - stop) - (inclusive ? 0 : 1);
        long steps = Long.divideUnsigned(distance, step > 0 ? step : -step);
        return new Steady(start, step, steps < 0 || steps == Long.MAX_VALUE ? Long.MAX_VALUE : steps + 1);
    }

    /** Months and days are those of the zone, and each step starts from the value before. */
    static Progression of(long start, long stop, Int128 step, ZoneId zone, boolean inclusive) {
        Interval parts = Interval.of(step);
        boolean forward = parts.months() > 0 || parts.days() > 0 || parts.micros() > 0;
        if (forward && (parts.months() < 0 || parts.days() < 0 || parts.micros() < 0)) {
            throw SqlState.INVALID_ARGUMENT.error("the step of a series must go one way, unlike " + parts);
        }
        if (parts.months() == 0 && (parts.days() == 0 || zone.normalized() instanceof ZoneOffset)) {
            return of(start, stop, Interval.length(step), inclusive);
        }
        LongList values = new LongArrayList();
        for (long at = start; precedes(at, stop, forward, inclusive); at = DateArithmetic.plusInZone(at, step, zone)) {
            if (values.size() == MAX_CALENDAR_STEPS) {
                throw SqlState.LIMIT_EXCEEDED.error("a series in steps of " + parts + " has over 4 million values");
            }
            values.add(at);
        }
        return new Listed(values);
    }

    private static boolean precedes(long value, long stop, boolean forward, boolean inclusive) {
        return value == stop ? inclusive : (value < stop) == forward;
    }

    private static boolean isTemporal(TypeKind kind) {
        return switch (kind) {
            case DATE, TIMESTAMP, TIMESTAMPTZ, INTERVAL -> true;
            default -> false;
        };
    }

    private static boolean isWhole(DataType type) {
        return switch (type.kind()) {
            case NULL, VARCHAR -> true;
            case DECIMAL -> type.scale() == 0;
            default -> type.kind().isInteger();
        };
    }

    /** Equal steps. */
    record Steady(long start, long step, long count) implements Progression {
        @Override
        public long get(long index) {
            return start + index * step;
        }
    }

    /** Steps of the calendar, which vary. */
    record Listed(LongList values) implements Progression {
        @Override
        public long count() {
            return values.size();
        }

        @Override
        public long get(long index) {
            return values.getLong((int) index);
        }
    }
}
