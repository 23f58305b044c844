package org.stoadb.engine.cast;

import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Literal;
import org.stoadb.type.DataType;

/** Converts between boxed engine values (see {@link Vector#value}) and the objects that Java programs use. */
@SuppressWarnings("DoNotCallSuggester")
public final class JavaValues {
    private JavaValues() {}

    /**
     * Gives a Boolean, Byte, Short, Integer, Long, Float, Double, BigDecimal, String, byte[], LocalDate, LocalTime,
     * LocalDateTime, OffsetDateTime in UTC, {@link Interval} or UUID; a List for a list, a Map for a struct or a map.
     */
    public static @Nullable Object toJava(@Nullable Object value, DataType type) {
        throw new UnsupportedOperationException();
    }

    /**
     * The literal for any object that {@link #toJava} gives, or a BigInteger, Character, Instant, ZonedDateTime,
     * Duration or Period, in the type that suits it.
     */
    public static Literal literal(@Nullable Object object) {
        throw new UnsupportedOperationException();
    }

    /** The boxed value of such an object, cast to a type. */
    public static @Nullable Object fromJava(@Nullable Object object, DataType type, ZoneId zone) {
        throw new UnsupportedOperationException();
    }
}
