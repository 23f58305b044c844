package org.stoadb.jdbc;

import static java.util.Map.entry;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Date;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Map;
import java.util.UUID;
import org.stoadb.engine.value.Interval;
import org.stoadb.error.SqlState;
import org.stoadb.jdbc.base.SqlExceptions;
import org.stoadb.type.DataType;

/** What {@code getObject(column, Class)} does for each class. */
final class ObjectGetters {
    private interface Getter {
        Object get(ColumnReader column, int row) throws SQLException;
    }

    private static final Map<Class<?>, Getter> GETTERS = Map.ofEntries(
            getter(String.class, ColumnReader::asString),
            getter(Boolean.class, ColumnReader::asBoolean),
            getter(Byte.class, (column, row) -> (byte) column.asInteger(row, Byte.SIZE)),
            getter(Short.class, (column, row) -> (short) column.asInteger(row, Short.SIZE)),
            getter(Integer.class, (column, row) -> (int) column.asInteger(row, Integer.SIZE)),
            getter(Long.class, (column, row) -> column.asInteger(row, Long.SIZE)),
            getter(Float.class, ColumnReader::asFloat),
            getter(Double.class, ColumnReader::asDouble),
            getter(BigDecimal.class, ColumnReader::asDecimal),
            getter(BigInteger.class, (column, row) -> column.asDecimal(row).toBigInteger()),
            getter(byte[].class, ColumnReader::asBytes),
            getter(UUID.class, (column, row) -> column.cast(row, DataType.UUID)),
            getter(LocalDate.class, ColumnReader::asLocalDate),
            getter(LocalTime.class, (column, row) -> column.cast(row, DataType.TIME)),
            getter(LocalDateTime.class, (column, row) -> column.cast(row, DataType.TIMESTAMP)),
            getter(OffsetDateTime.class, (column, row) -> column.cast(row, DataType.TIMESTAMPTZ)),
            getter(ZonedDateTime.class, ColumnReader::asZoned),
            getter(Instant.class, (column, row) -> column.asZoned(row).toInstant()),
            getter(Duration.class, ObjectGetters::duration),
            getter(Period.class, ObjectGetters::period),
            getter(Date.class, (column, row) -> column.asDate(row, null)),
            getter(Time.class, (column, row) -> column.asTime(row, null)),
            getter(Timestamp.class, (column, row) -> column.asTimestamp(row, null)),
            getter(java.util.Date.class, (column, row) -> column.asTimestamp(row, null)),
            getter(Calendar.class, (column, row) -> GregorianCalendar.from(column.asZoned(row))));

    private ObjectGetters() {}

    private static Map.Entry<Class<?>, Getter> getter(Class<?> type, Getter getter) {
        return entry(type, getter);
    }

    static <T> T get(ColumnReader column, int row, Class<T> wanted) throws SQLException {
        Getter getter = GETTERS.get(wanted);
        Object value = getter == null ? column.asObject(row) : getter.get(column, row);
        value = wanted.isInstance(value) ? value : column.natural(row);
        if (!wanted.isInstance(value)) {
            throw column.unconvertible(wanted.getName());
        }
        return wanted.cast(value);
    }

    private static Duration duration(ColumnReader column, int row) throws SQLException {
        Interval interval = (Interval) column.cast(row, DataType.INTERVAL);
        if (interval.months() != 0) {
            throw SqlExceptions.of(SqlState.INVALID_CAST, column.describe(row) + " has months, which a Duration lacks");
        }
        return Duration.ofDays(interval.days()).plus(interval.micros(), ChronoUnit.MICROS);
    }

    private static Period period(ColumnReader column, int row) throws SQLException {
        Interval interval = (Interval) column.cast(row, DataType.INTERVAL);
        if (interval.micros() != 0) {
            throw SqlExceptions.of(SqlState.INVALID_CAST, column.describe(row) + " has a time, which a Period lacks");
        }
        return Period.of(0, interval.months(), interval.days()).normalized();
    }
}
