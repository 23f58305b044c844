package org.stoadb.engine.cast;

import static org.stoadb.engine.value.Timestamps.MICROS_PER_DAY;
import static org.stoadb.type.DataType.BIGINT;
import static org.stoadb.type.DataType.DATE;
import static org.stoadb.type.DataType.DOUBLE;
import static org.stoadb.type.DataType.INTEGER;
import static org.stoadb.type.DataType.INTERVAL;
import static org.stoadb.type.DataType.REAL;
import static org.stoadb.type.DataType.SMALLINT;
import static org.stoadb.type.DataType.TIME;
import static org.stoadb.type.DataType.TIMESTAMP;
import static org.stoadb.type.DataType.TIMESTAMPTZ;
import static org.stoadb.type.DataType.TINYINT;
import static org.stoadb.type.DataType.VARBINARY;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.Temporal;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.compile.ExpressionCompiler;
import org.stoadb.engine.value.Decimals;
import org.stoadb.engine.value.Interval;
import org.stoadb.engine.value.Timestamps;
import org.stoadb.engine.value.Uuids;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.type.Int128;

/** Converts between boxed engine values (see {@link Vector#value}) and the objects that Java programs use. */
public final class JavaValues {
    private JavaValues() {}

    /**
     * Gives a Boolean, Byte, Short, Integer, Long, Float, Double, BigDecimal, String, byte[], LocalDate, LocalTime,
     * LocalDateTime, OffsetDateTime in UTC, {@link Interval} or UUID; a List for a list, a Map for a struct or a map.
     */
    public static @Nullable Object toJava(@Nullable Object value, DataType type) {
        if (value == null) {
            return null;
        }
        return switch (type.kind()) {
            case BOOLEAN -> (Long) value != 0;
            case TINYINT -> ((Long) value).byteValue();
            case SMALLINT -> ((Long) value).shortValue();
            case INTEGER -> ((Long) value).intValue();
            case REAL -> ((Double) value).floatValue();
            case NULL, BIGINT, DOUBLE -> value;
            case DECIMAL -> Decimals.toBigDecimal(Decimals.widen(value), type.scale());
            case VARCHAR -> value.toString();
            case VARBINARY -> ((Bytes) value).toArray();
            case DATE -> LocalDate.ofEpochDay((Long) value);
            case TIME -> (Long) value == MICROS_PER_DAY ? LocalTime.MAX : LocalTime.ofNanoOfDay((Long) value * 1000);
            case TIMESTAMP -> Timestamps.toDateTime((Long) value);
            case TIMESTAMPTZ -> Timestamps.toDateTime((Long) value).atOffset(ZoneOffset.UTC);
            case INTERVAL -> Interval.of((Int128) value);
            case UUID -> Uuids.unpack((Int128) value);
            case LIST, STRUCT, MAP -> NestedObjects.toJava((Bytes) value, type);
        };
    }

    /**
     * The literal for any object that {@link #toJava} gives, or a BigInteger, Character, Instant, ZonedDateTime,
     * Duration or Period, in the type that suits it.
     */
    public static Literal literal(@Nullable Object object) {
        if (object == null) {
            return Literal.nullOf(DataType.NULL);
        } else if (object instanceof Number number) {
            return numberLiteral(number);
        } else if (object instanceof CharSequence || object instanceof Character) {
            return Literal.of(object.toString());
        } else if (object instanceof Boolean truth) {
            return truth ? Literal.TRUE : Literal.FALSE;
        } else if (object instanceof byte[] bytes) {
            return new Literal(Bytes.of(bytes.clone()), VARBINARY);
        } else if (object instanceof UUID uuid) {
            return new Literal(Uuids.pack(uuid), DataType.UUID);
        }
        return NestedObjects.isNested(object) ? NestedObjects.literal(object) : temporalLiteral(object);
    }

    /** The boxed value of such an object, cast to a type. */
    public static @Nullable Object fromJava(@Nullable Object object, DataType type, ZoneId zone) {
        return object != null && NestedObjects.isNested(object) && type.kind().isNested()
                ? NestedObjects.fromJava(object, type, zone)
                : cast(literal(object), type, zone);
    }

    /** The boxed value of a literal, cast to a type. */
    public static @Nullable Object cast(Literal literal, DataType type, ZoneId zone) {
        Expression cast = Expressions.cast(literal, type);
        return cast instanceof Literal done
                ? done.value()
                : ExpressionCompiler.forConstants(zone).valueOf(cast);
    }

    private static Literal numberLiteral(Number number) {
        if (number instanceof BigDecimal decimal) {
            return decimalLiteral(decimal);
        } else if (number instanceof BigInteger integer) {
            return decimalLiteral(new BigDecimal(integer));
        } else if (number instanceof Long) {
            return new Literal(number, BIGINT);
        } else if (number instanceof Integer || number instanceof Short || number instanceof Byte) {
            DataType type = number instanceof Integer ? INTEGER : number instanceof Short ? SMALLINT : TINYINT;
            return new Literal(number.longValue(), type);
        }
        return new Literal(number.doubleValue(), number instanceof Float ? REAL : DOUBLE);
    }

    /** Digits beyond the 38 that a DECIMAL holds are rounded off the fraction. */
    private static Literal decimalLiteral(BigDecimal number) {
        long wholeDigits = number.signum() == 0 ? 0 : (long) number.precision() - number.scale();
        if (wholeDigits > DataType.MAX_PRECISION) {
            throw SqlState.OUT_OF_RANGE.error(number + " has more than the 38 digits of a DECIMAL; use a DOUBLE");
        }
        int scale = (int) Math.max(0, Math.min(number.scale(), DataType.MAX_PRECISION - Math.max(0, wholeDigits)));
        BigDecimal held = (wholeDigits < -scale ? BigDecimal.ZERO : number).setScale(scale, RoundingMode.HALF_UP);
        if (held.precision() > DataType.MAX_PRECISION) {
            return decimalLiteral(held);
        }
        DataType type = DataType.decimal(Math.max(held.precision(), scale), scale);
        Int128 unscaled = Int128.of(held.unscaledValue());
        return new Literal(type.form() == Form.LONG ? (Object) unscaled.low() : unscaled, type);
    }

    private static Literal temporalLiteral(Object object) {
        if (object instanceof LocalDate date) {
            return new Literal(Timestamps.checkDay(date.toEpochDay()), DATE);
        } else if (object instanceof LocalTime time) {
            return new Literal(time.toNanoOfDay() / 1000, TIME);
        } else if (object instanceof LocalDateTime local) {
            return new Literal(Timestamps.of(local.toInstant(ZoneOffset.UTC)), TIMESTAMP);
        } else if (object instanceof Instant || object instanceof OffsetDateTime || object instanceof ZonedDateTime) {
            return new Literal(Timestamps.of(Instant.from((Temporal) object)), TIMESTAMPTZ);
        } else if (object instanceof Interval interval) {
            return new Literal(interval.pack(), INTERVAL);
        } else if (object instanceof Period period) {
            return new Literal(
                    Interval.pack(12L * period.getYears() + period.getMonths(), period.getDays(), 0), INTERVAL);
        } else if (object instanceof Duration duration) {
            long micros = Timestamps.of(Instant.EPOCH.plus(duration));
            return new Literal(Interval.pack(0, 0, micros), INTERVAL);
        }
        throw SqlState.TYPE_MISMATCH.error("a " + object.getClass().getName() + " has no SQL type");
    }
}
