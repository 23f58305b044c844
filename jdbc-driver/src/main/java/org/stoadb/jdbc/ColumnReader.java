package org.stoadb.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.sql.Date;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Calendar;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.cast.JavaValues;
import org.stoadb.engine.cast.TextFormat;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.jdbc.base.SqlExceptions;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;
import org.stoadb.type.Form;
import org.stoadb.type.TypeKind;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/**
 * Turns a column's values, when they are not NULL, into what getters return. A getter that suits the type reads the
 * vector's array; any other goes through SQL's casts.
 */
final class ColumnReader {
    /** Beyond this, a string for each code costs more in cache misses than it saves. */
    private static final int MAX_REMEMBERED_STRINGS = 1 << 14;

    private static final int MAX_LONG_DIGITS = 19;

    private final String name;
    private final DataType type;
    private final TypeKind kind;
    private final boolean integral;
    private final boolean shortDecimal;
    private final ZoneId zone;
    private @Nullable TextFormat format;
    private Vector vector;
    private @Nullable Dictionary remembered;
    private @Nullable String[] strings = {};

    ColumnReader(Field column, ZoneId zone) {
        this.name = column.name();
        this.type = column.type();
        this.kind = type.kind();
        this.integral = kind.isInteger() || kind == TypeKind.BOOLEAN;
        this.shortDecimal = kind == TypeKind.DECIMAL && type.form() == Form.LONG;
        this.zone = zone;
        this.vector = Vector.of(type.form());
    }

    void show(Vector values, int rowCount) {
        vector = values;
        if (values instanceof BytesVector text && text.dictionary() != remembered) {
            Dictionary dictionary = text.dictionary();
            boolean pays = dictionary != null && dictionary.size() <= Math.min(MAX_REMEMBERED_STRINGS, 8 * rowCount);
            remembered = pays ? dictionary : null;
            strings = new String[remembered == null ? 0 : remembered.size()];
        }
    }

    boolean isNull(int row) {
        return vector.isNull(row);
    }

    private long held(int row) {
        return ((LongVector) vector).values()[row];
    }

    boolean asBoolean(int row) throws SQLException {
        return integral ? held(row) != 0 : (Boolean) cast(row, DataType.BOOLEAN);
    }

    /** Drops any fraction, as Java's casts do, but refuses a value that does not fit the bits. */
    long asInteger(int row, int bits) throws SQLException {
        long value = integral ? held(row) : wholePart(row);
        if (value << (Long.SIZE - bits) >> (Long.SIZE - bits) != value) {
            throw outOfRange(row, bits + "-bit integer");
        }
        return value;
    }

    private long wholePart(int row) throws SQLException {
        BigDecimal number = asDecimal(row);
        long wholeDigits = (long) number.precision() - number.scale();
        if (wholeDigits <= 0 || number.signum() == 0) {
            return 0;
        } else if (wholeDigits > MAX_LONG_DIGITS || number.toBigInteger().bitLength() >= Long.SIZE) {
            throw outOfRange(row, "64-bit integer");
        }
        return number.longValue();
    }

    float asFloat(int row) throws SQLException {
        double value = asDouble(row);
        if (Float.isInfinite((float) value) && Double.isFinite(value)) {
            throw outOfRange(row, "float");
        }
        return (float) value;
    }

    double asDouble(int row) throws SQLException {
        if (vector instanceof DoubleVector doubles) {
            return doubles.values()[row];
        } else if (integral) {
            return (double) held(row);
        }
        return kind == TypeKind.DECIMAL ? asDecimal(row).doubleValue() : (Double) cast(row, DataType.DOUBLE);
    }

    BigDecimal asDecimal(int row) throws SQLException {
        if (shortDecimal || integral) {
            return BigDecimal.valueOf(held(row), type.scale());
        } else if (kind == TypeKind.DECIMAL) {
            return (BigDecimal) natural(row);
        } else if (!kind.isFloating() && kind != TypeKind.VARCHAR) {
            throw unconvertible("a number");
        }
        return JdbcValues.decimal(asString(row));
    }

    String asString(int row) {
        if (kind != TypeKind.VARCHAR) {
            format = format == null ? TextFormat.of(type, zone) : format;
            return format.format(vector, row);
        }
        BytesVector text = (BytesVector) vector;
        if (remembered == null) {
            return decode(text, row);
        }
        int code = (int) text.codes()[row];
        String string = strings[code];
        if (string == null) {
            string = decode(text, row);
            strings[code] = string;
        }
        return string;
    }

    private static String decode(BytesVector text, int row) {
        return new String(text.data(), text.start(row), text.length(row), UTF_8);
    }

    byte[] asBytes(int row) throws SQLException {
        if (kind != TypeKind.VARBINARY && kind != TypeKind.VARCHAR) {
            throw unconvertible("bytes");
        }
        return ((BytesVector) vector).get(row).toArray();
    }

    Date asDate(int row, @Nullable Calendar calendar) throws SQLException {
        return LegacyTimes.date(asLocalDate(row), calendar);
    }

    LocalDate asLocalDate(int row) throws SQLException {
        return kind == TypeKind.DATE ? LocalDate.ofEpochDay(held(row)) : (LocalDate) cast(row, DataType.DATE);
    }

    Time asTime(int row, @Nullable Calendar calendar) throws SQLException {
        return LegacyTimes.time((LocalTime) cast(row, DataType.TIME), calendar);
    }

    Timestamp asTimestamp(int row, @Nullable Calendar calendar) throws SQLException {
        return switch (kind) {
            case TIMESTAMPTZ -> Timestamp.from(asZoned(row).toInstant());
            case TIME -> LegacyTimes.timestamp(LocalDate.EPOCH.atTime((LocalTime) natural(row)), calendar);
            default -> LegacyTimes.timestamp((LocalDateTime) cast(row, DataType.TIMESTAMP), calendar);
        };
    }

    ZonedDateTime asZoned(int row) throws SQLException {
        return ((OffsetDateTime) cast(row, DataType.TIMESTAMPTZ)).atZoneSameInstant(zone);
    }

    /** An object of the class that the result's metadata names. */
    Object asObject(int row) throws SQLException {
        return switch (kind) {
            case TINYINT, SMALLINT, INTEGER -> Integer.valueOf((int) held(row));
            case BIGINT -> Long.valueOf(held(row));
            case DOUBLE -> Double.valueOf(asDouble(row));
            case DECIMAL -> asDecimal(row);
            case VARCHAR -> asString(row);
            case DATE -> asDate(row, null);
            default -> JdbcValues.toJdbc(natural(row), type);
        };
    }

    /** The object that {@link JavaValues} gives. */
    Object natural(int row) {
        return requireNonNull(JavaValues.toJava(vector.value(row), type));
    }

    Object cast(int row, DataType target) throws SQLException {
        try {
            Object value = natural(row);
            return type.equals(target)
                    ? value
                    : requireNonNull(JavaValues.toJava(JavaValues.fromJava(value, target, zone), target));
        } catch (StoaException e) {
            throw e.state() == SqlState.TYPE_MISMATCH ? unconvertible(target.toString()) : SqlExceptions.of(e);
        }
    }

    String describe(int row) {
        return asString(row) + " in column \"" + name + "\"";
    }

    private SQLException outOfRange(int row, String target) {
        return SqlExceptions.of(SqlState.OUT_OF_RANGE, describe(row) + " does not fit a " + target);
    }

    SQLException unconvertible(String target) {
        return SqlExceptions.of(
                SqlState.INVALID_CAST, "the " + type + " column \"" + name + "\" cannot be read as " + target);
    }
}
