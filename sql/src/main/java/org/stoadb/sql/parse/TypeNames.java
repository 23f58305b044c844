package org.stoadb.sql.parse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.stoadb.engine.schema.Names;
import org.stoadb.error.SqlState;
import org.stoadb.sql.operator.Spelling;
import org.stoadb.type.DataType;

/** The names of types, with the aliases of other databases and of JDBC's escapes. */
final class TypeNames {
    private static final int REAL_BITS = 24;
    private static final Map<String, DataType> TYPES = new LinkedHashMap<>();

    static {
        define(DataType.BOOLEAN, "BOOLEAN", "BOOL", "LOGICAL", "BIT");
        define(DataType.TINYINT, "TINYINT", "INT1");
        define(DataType.SMALLINT, "SMALLINT", "INT2", "INT16", "SHORT");
        define(DataType.INTEGER, "INTEGER", "INT", "INT4", "INT32", "SIGNED");
        define(DataType.BIGINT, "BIGINT", "INT8", "INT64", "LONG");
        define(DataType.REAL, "REAL", "FLOAT", "FLOAT4");
        define(DataType.DOUBLE, "DOUBLE", "FLOAT8");
        define(DataType.decimal(18, 3), "DECIMAL", "NUMERIC", "DEC");
        define(DataType.decimal(DataType.MAX_PRECISION, 0), "HUGEINT", "INT128");
        define(DataType.VARCHAR, "VARCHAR", "TEXT", "STRING", "CHAR", "CHARACTER", "VARCHARACTER", "BPCHAR");
        define(DataType.VARCHAR, "NCHAR", "NVARCHAR", "LONGVARCHAR", "CLOB", "JSON");
        define(DataType.VARBINARY, "VARBINARY", "BLOB", "BYTEA", "BINARY", "LONGVARBINARY");
        define(DataType.DATE, "DATE");
        define(DataType.TIME, "TIME");
        define(DataType.TIMESTAMP, "TIMESTAMP", "DATETIME");
        define(DataType.TIMESTAMPTZ, "TIMESTAMPTZ");
        define(DataType.INTERVAL, "INTERVAL");
        define(DataType.UUID, "UUID");
    }

    private TypeNames() {}

    private static void define(DataType type, String... names) {
        for (String name : names) {
            TYPES.put(name, type);
        }
    }

    static boolean exists(String name) {
        return TYPES.containsKey(name.toUpperCase(Locale.ROOT));
    }

    /** @param sizes the numbers in parentheses, which only decimals, floats and text heed */
    static DataType resolve(String name, List<Integer> sizes) {
        String key = name.toUpperCase(Locale.ROOT);
        DataType type = TYPES.get(key.startsWith("SQL_") ? key.substring("SQL_".length()) : key);
        if (type == null) {
            throw SqlState.UNKNOWN_OBJECT.error(
                    "there is no type " + Names.quote(name) + Spelling.suggestion(name, TYPES.keySet()));
        }
        if (sizes.isEmpty()) {
            return type;
        }
        return switch (type.kind()) {
            case DECIMAL -> DataType.decimal(sizes.get(0), sizes.size() > 1 ? sizes.get(1) : 0);
            case VARCHAR -> DataType.varchar(sizes.get(0));
            case REAL -> sizes.get(0) > REAL_BITS ? DataType.DOUBLE : type;
            default -> type;
        };
    }
}
