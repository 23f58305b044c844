package org.stoadb.engine.cast;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.nested.Entry;
import org.stoadb.engine.nested.Fields;
import org.stoadb.engine.nested.PartWriter;
import org.stoadb.engine.nested.Parts;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** The nested half of {@link JavaValues}: lists, structs and maps as Java's collections. */
final class NestedObjects {
    private NestedObjects() {}

    static boolean isNested(@Nullable Object object) {
        return object instanceof Collection || object instanceof Map || object instanceof Object[];
    }

    /** Unnamed fields are keyed by their position, from "1". */
    static Object toJava(Bytes value, DataType type) {
        if (type.kind() == TypeKind.LIST) {
            List<@Nullable Object> list = new ArrayList<>();
            Parts.split(value).forEach(part -> list.add(partToJava(part, type.fieldType(0))));
            return list;
        }
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        if (type.kind() == TypeKind.MAP) {
            for (Entry entry : Entry.allOf(value)) {
                map.put(partToJava(entry.key(), type.fieldType(0)), partToJava(entry.value(), type.fieldType(1)));
            }
            return map;
        }
        for (Bytes part : Parts.split(value)) {
            DataType.Field field = type.fields().get(map.size());
            map.put(field.name().isEmpty() ? "" + (map.size() + 1) : field.name(), partToJava(part, field.type()));
        }
        return map;
    }

    /** A list or a map, of the common type of what it holds. */
    static Literal literal(Object nested) {
        DataType type = nested instanceof Map<?, ?> map
                ? DataType.map(commonType(map.keySet()), commonType(map.values()))
                : DataType.list(commonType(elementsOf(nested)));
        return new Literal(fromJava(nested, type, ZoneId.systemDefault()), type);
    }

    /** A struct may be given as its fields in order, or as a Map by their names. */
    static Bytes fromJava(Object nested, DataType type, ZoneId zone) {
        TextBuilder out = new TextBuilder();
        if (type.kind() == TypeKind.STRUCT) {
            int field = 0;
            for (Object value : fieldsOf(nested, type)) {
                PartWriter.appendValue(JavaValues.fromJava(value, type.fieldType(field++), zone), out);
            }
        } else if (type.kind() == TypeKind.MAP && nested instanceof Map<?, ?> map) {
            map.forEach((key, value) ->
                    PartWriter.appendBytes(fromJava(Arrays.asList(key, value), Parts.elementType(type), zone), out));
            NestedCasts.checkKeys(out.toBytes(), type, false);
        } else if (type.kind() == TypeKind.LIST && !(nested instanceof Map)) {
            for (Object element : elementsOf(nested)) {
                PartWriter.appendValue(JavaValues.fromJava(element, type.fieldType(0), zone), out);
            }
        } else {
            throw SqlState.TYPE_MISMATCH.error("a " + nested.getClass().getName() + " cannot be a " + type);
        }
        return out.toBytes().copy();
    }

    private static Collection<?> fieldsOf(Object nested, DataType struct) {
        if (nested instanceof Map<?, ?> map && !Fields.areUnnamed(struct)) {
            @Nullable Object[] fields = new Object[struct.fields().size()];
            map.forEach((name, value) -> fields[Fields.require(struct, String.valueOf(name))] = value);
            return Arrays.asList(fields);
        }
        Collection<?> fields = nested instanceof Map<?, ?> map ? map.values() : elementsOf(nested);
        if (fields.size() != struct.fields().size()) {
            throw SqlState.TYPE_MISMATCH.error(fields.size() + " values cannot be a " + struct);
        }
        return fields;
    }

    private static Collection<?> elementsOf(Object nested) {
        return nested instanceof Object[] array ? Arrays.asList(array) : (Collection<?>) nested;
    }

    private static DataType commonType(Collection<?> objects) {
        return Coercion.commonType(
                objects.stream().<Expression>map(JavaValues::literal).toList());
    }

    private static @Nullable Object partToJava(Bytes part, DataType type) {
        return JavaValues.toJava(Parts.value(part), type);
    }
}
