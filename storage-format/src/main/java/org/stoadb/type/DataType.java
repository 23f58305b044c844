package org.stoadb.type;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.stoadb.error.SqlState;

/**
 * A SQL type. Every type admits NULL.
 *
 * @param precision the digits of a DECIMAL, or the most characters of a VARCHAR with 0 for no limit
 * @param fields a list's element, a map's key and value, or a struct's fields
 */
public record DataType(TypeKind kind, int precision, int scale, List<Field> fields) {
    public static final int MAX_LONG_PRECISION = 18;
    public static final int MAX_PRECISION = 38;

    public static final DataType NULL = of(TypeKind.NULL);
    public static final DataType BOOLEAN = of(TypeKind.BOOLEAN);
    public static final DataType TINYINT = of(TypeKind.TINYINT);
    public static final DataType SMALLINT = of(TypeKind.SMALLINT);
    public static final DataType INTEGER = of(TypeKind.INTEGER);
    public static final DataType BIGINT = of(TypeKind.BIGINT);
    public static final DataType REAL = of(TypeKind.REAL);
    public static final DataType DOUBLE = of(TypeKind.DOUBLE);
    public static final DataType VARCHAR = of(TypeKind.VARCHAR);
    public static final DataType VARBINARY = of(TypeKind.VARBINARY);
    public static final DataType DATE = of(TypeKind.DATE);
    public static final DataType TIME = of(TypeKind.TIME);
    public static final DataType TIMESTAMP = of(TypeKind.TIMESTAMP);
    public static final DataType TIMESTAMPTZ = of(TypeKind.TIMESTAMPTZ);
    public static final DataType INTERVAL = of(TypeKind.INTERVAL);
    public static final DataType UUID = of(TypeKind.UUID);

    /** A name and a type: a part of a nested type, or a column of a result. */
    public record Field(String name, DataType type) {}

    public DataType {
        fields = List.copyOf(fields);
    }

    /** The type of a kind that takes no parameters. */
    public static DataType of(TypeKind kind) {
        return new DataType(kind, 0, 0, List.of());
    }

    public static DataType decimal(int precision, int scale) {
        if (precision < 1 || precision > MAX_PRECISION || scale < 0 || scale > precision) {
            throw SqlState.INVALID_ARGUMENT.error("DECIMAL(" + precision + "," + scale
                    + ") is not a type: the precision must be 1 to 38, and the scale 0 to the precision");
        }
        return new DataType(TypeKind.DECIMAL, precision, scale, List.of());
    }

    public static DataType varchar(int maxLength) {
        return new DataType(TypeKind.VARCHAR, maxLength, 0, List.of());
    }

    public static DataType list(DataType element) {
        return new DataType(TypeKind.LIST, 0, 0, List.of(new Field("element", element)));
    }

    public static DataType map(DataType key, DataType value) {
        return new DataType(TypeKind.MAP, 0, 0, List.of(new Field("key", key), new Field("value", value)));
    }

    public static DataType struct(List<Field> fields) {
        return new DataType(TypeKind.STRUCT, 0, 0, fields);
    }

    public Form form() {
        return kind == TypeKind.DECIMAL && precision > MAX_LONG_PRECISION ? Form.INT128 : kind.form;
    }

    public DataType fieldType(int index) {
        return fields.get(index).type();
    }

    /** The type as SQL writes it. */
    @Override
    public String toString() {
        return switch (kind) {
            case DECIMAL -> "DECIMAL(" + precision + "," + scale + ")";
            case VARCHAR -> precision == 0 ? "VARCHAR" : "VARCHAR(" + precision + ")";
            case LIST -> fieldType(0) + "[]";
            case MAP -> "MAP(" + fieldType(0) + ", " + fieldType(1) + ")";
            case STRUCT ->
                fields.stream()
                        .map(field -> '"' + field.name().replace("\"", "\"\"") + "\" " + field.type())
                        .collect(joining(", ", "STRUCT(", ")"));
            default -> kind.name();
        };
    }
}
