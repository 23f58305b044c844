package org.stoadb.jdbc.metadata;

import java.math.BigDecimal;
import java.sql.Array;
import java.sql.Date;
import java.sql.Struct;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.OffsetDateTime;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/**
 * How JDBC sees a kind of type.
 *
 * @param code one of {@link Types}
 * @param objectClass what {@code getObject} returns
 * @param maxPrecision the most digits of a number, or the most characters or bytes of anything else
 * @param scale the digits after the point, where the kind fixes them
 */
public record JdbcType(int code, Class<?> objectClass, int maxPrecision, int scale) {
    private static final int UNLIMITED = Integer.MAX_VALUE;
    private static final int FLOATING_DISPLAY_SIZE = 24;

    public static JdbcType of(TypeKind kind) {
        return switch (kind) {
            case NULL -> new JdbcType(Types.NULL, Object.class, 0, 0);
            case BOOLEAN -> new JdbcType(Types.BOOLEAN, Boolean.class, 1, 0);
            case TINYINT -> new JdbcType(Types.TINYINT, Integer.class, 3, 0);
            case SMALLINT -> new JdbcType(Types.SMALLINT, Integer.class, 5, 0);
            case INTEGER -> new JdbcType(Types.INTEGER, Integer.class, 10, 0);
            case BIGINT -> new JdbcType(Types.BIGINT, Long.class, 19, 0);
            case REAL -> new JdbcType(Types.REAL, Float.class, 9, 0);
            case DOUBLE -> new JdbcType(Types.DOUBLE, Double.class, 17, 0);
            case DECIMAL -> new JdbcType(Types.DECIMAL, BigDecimal.class, DataType.MAX_PRECISION, 0);
            case VARCHAR -> new JdbcType(Types.VARCHAR, String.class, UNLIMITED, 0);
            case VARBINARY -> new JdbcType(Types.VARBINARY, byte[].class, UNLIMITED, 0);
            case DATE -> new JdbcType(Types.DATE, Date.class, 10, 0);
            case TIME -> new JdbcType(Types.TIME, Time.class, 15, 6);
            case TIMESTAMP -> new JdbcType(Types.TIMESTAMP, Timestamp.class, 26, 6);
            case TIMESTAMPTZ -> new JdbcType(Types.TIMESTAMP_WITH_TIMEZONE, OffsetDateTime.class, 32, 6);
            case INTERVAL -> new JdbcType(Types.OTHER, String.class, 70, 6);
            case UUID -> new JdbcType(Types.OTHER, UUID.class, 36, 0);
            case LIST -> new JdbcType(Types.ARRAY, Array.class, UNLIMITED, 0);
            case STRUCT -> new JdbcType(Types.STRUCT, Struct.class, UNLIMITED, 0);
            case MAP -> new JdbcType(Types.JAVA_OBJECT, Map.class, UNLIMITED, 0);
        };
    }

    /** The kind that a code asks for, or null if it leaves that to the value. */
    public static @Nullable TypeKind kindOf(int code) {
        return switch (code) {
            case Types.BIT, Types.BOOLEAN -> TypeKind.BOOLEAN;
            case Types.TINYINT -> TypeKind.TINYINT;
            case Types.SMALLINT -> TypeKind.SMALLINT;
            case Types.INTEGER -> TypeKind.INTEGER;
            case Types.BIGINT -> TypeKind.BIGINT;
            case Types.REAL -> TypeKind.REAL;
            case Types.FLOAT, Types.DOUBLE -> TypeKind.DOUBLE;
            case Types.NUMERIC, Types.DECIMAL -> TypeKind.DECIMAL;
            case Types.CHAR, Types.VARCHAR, Types.LONGVARCHAR, Types.CLOB -> TypeKind.VARCHAR;
            case Types.NCHAR, Types.NVARCHAR, Types.LONGNVARCHAR, Types.NCLOB -> TypeKind.VARCHAR;
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> TypeKind.VARBINARY;
            case Types.DATE -> TypeKind.DATE;
            case Types.TIME -> TypeKind.TIME;
            case Types.TIMESTAMP -> TypeKind.TIMESTAMP;
            case Types.TIMESTAMP_WITH_TIMEZONE -> TypeKind.TIMESTAMPTZ;
            default -> null;
        };
    }

    /** The type's name without its length, precision or scale. */
    static String name(DataType type) {
        return type.kind().isNested() ? type.toString() : type.kind().name();
    }

    static int precision(DataType type) {
        return type.precision() > 0 ? type.precision() : of(type.kind()).maxPrecision;
    }

    static int scale(DataType type) {
        return Math.max(type.scale(), of(type.kind()).scale);
    }

    static int displaySize(DataType type) {
        return switch (type.kind()) {
            case NULL, BOOLEAN -> "false".length();
            case REAL, DOUBLE -> FLOATING_DISPLAY_SIZE;
            case TINYINT, SMALLINT, INTEGER, BIGINT -> precision(type) + "-".length();
            case DECIMAL -> precision(type) + "-0.".length();
            default -> precision(type);
        };
    }
}
