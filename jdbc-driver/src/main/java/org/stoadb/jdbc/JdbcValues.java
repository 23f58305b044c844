package org.stoadb.jdbc;

import java.math.BigDecimal;
import java.net.URL;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.Date;
import java.sql.SQLException;
import java.sql.Time;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.cast.JavaValues;
import org.stoadb.engine.expression.Literal;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.jdbc.base.SqlExceptions;
import org.stoadb.jdbc.metadata.JdbcType;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** Between the objects that JDBC prescribes and those of {@link JavaValues}. */
final class JdbcValues {
    private JdbcValues() {}

    static Object toJdbc(Object value, DataType type) {
        return switch (type.kind()) {
            case TINYINT, SMALLINT -> Integer.valueOf(((Number) value).intValue());
            case DATE -> LegacyTimes.date((LocalDate) value, null);
            case TIME -> LegacyTimes.time((LocalTime) value, null);
            case TIMESTAMP -> LegacyTimes.timestamp((LocalDateTime) value, null);
            case INTERVAL -> value.toString();
            case LIST -> new StoaArray(type.fieldType(0), (List<?>) value);
            case STRUCT -> new StoaStruct(type, new ArrayList<>(((Map<?, ?>) value).values()));
            default -> value;
        };
    }

    static Literal literal(@Nullable Object value) throws SQLException {
        try {
            return JavaValues.literal(fromJdbc(value));
        } catch (StoaException e) {
            throw SqlExceptions.of(e);
        }
    }

    /** The value, cast to a type of {@link java.sql.Types}. */
    static Literal literal(@Nullable Object value, int typeCode, ZoneId zone) throws SQLException {
        TypeKind kind = JdbcType.kindOf(typeCode);
        if (value == null || kind == null) {
            return literal(value);
        } else if (kind == TypeKind.DECIMAL) {
            return literal(decimal(value));
        }
        DataType type = DataType.of(kind);
        Object plain = fromJdbc(value);
        return new Literal(SqlExceptions.call(() -> JavaValues.fromJava(plain, type, zone)), type);
    }

    static BigDecimal decimal(Object value) throws SQLException {
        try {
            return value instanceof Boolean truth
                    ? BigDecimal.valueOf(truth ? 1 : 0)
                    : new BigDecimal(value.toString().strip());
        } catch (NumberFormatException e) {
            throw SqlExceptions.of(SqlState.INVALID_CAST, "'" + value + "' is not a decimal number");
        }
    }

    static @Nullable Object fromJdbc(@Nullable Object value) throws SQLException {
        if (value == null || value instanceof Number || value instanceof String) {
            return value;
        } else if (value instanceof java.util.Date instant) {
            LocalDateTime local = LegacyTimes.local(instant, null);
            return value instanceof Date ? local.toLocalDate() : value instanceof Time ? local.toLocalTime() : local;
        } else if (value instanceof Calendar calendar) {
            return calendar.toInstant();
        } else if (value instanceof Blob blob) {
            return blob.length() == 0 ? new byte[0] : blob.getBytes(1, Math.toIntExact(blob.length()));
        } else if (value instanceof Clob clob) {
            return clob.length() == 0 ? "" : clob.getSubString(1, Math.toIntExact(clob.length()));
        } else if (value instanceof StoaStruct struct) {
            return struct.byName();
        } else if (value instanceof Array array) {
            return fromJdbc(array.getArray());
        } else if (value instanceof Object[] elements) {
            return fromJdbc(Arrays.asList(elements));
        }
        return value instanceof URL ? value.toString() : value;
    }

    static List<@Nullable Object> fromJdbc(List<?> values) throws SQLException {
        List<@Nullable Object> plain = new ArrayList<>();
        for (Object value : values) {
            plain.add(fromJdbc(value));
        }
        return plain;
    }

    /** A part of a nested value as a getter returns it, whether it came from a result or from the user. */
    static @Nullable Object part(@Nullable Object value, DataType type) throws SQLException {
        Object plain = fromJdbc(value);
        Object typed = SqlExceptions.call(
                () -> JavaValues.toJava(JavaValues.fromJava(plain, type, ZoneId.systemDefault()), type));
        return typed == null ? null : toJdbc(typed, type);
    }
}
