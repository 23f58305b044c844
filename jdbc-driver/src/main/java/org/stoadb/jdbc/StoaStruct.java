package org.stoadb.jdbc;

import java.sql.SQLException;
import java.sql.Struct;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** A struct, whole in memory. */
record StoaStruct(DataType type, List<?> attributes) implements Struct {
    StoaStruct {
        if (type.kind() != TypeKind.STRUCT || type.fields().size() != attributes.size()) {
            throw SqlState.INVALID_ARGUMENT.error(type + " is not a struct of " + attributes.size() + " fields");
        }
    }

    Map<String, @Nullable Object> byName() throws SQLException {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (Object attribute : JdbcValues.fromJdbc(attributes)) {
            fields.put(type.fields().get(fields.size()).name(), attribute);
        }
        return fields;
    }

    @Override
    public String getSQLTypeName() {
        return type.toString();
    }

    @Override
    public @Nullable Object[] getAttributes() throws SQLException {
        @Nullable Object[] values = new Object[attributes.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = JdbcValues.part(attributes.get(i), type.fieldType(i));
        }
        return values;
    }

    @Override
    public @Nullable Object[] getAttributes(Map<String, Class<?>> types) throws SQLException {
        return getAttributes();
    }

    @Override
    public String toString() {
        return attributes.toString();
    }
}
