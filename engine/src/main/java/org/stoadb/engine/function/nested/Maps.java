package org.stoadb.engine.function.nested;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.cast.NestedCasts;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.nested.Entry;
import org.stoadb.engine.nested.Packing;
import org.stoadb.engine.nested.PartWriter;
import org.stoadb.engine.nested.Parts;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** Making maps, and looking into them. Entries stay in the order in which they were given. */
public final class Maps {
    private Maps() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Structs and maps", Maps.class);
        section.define("map(keys, values)", "A map of two lists of one length. Also `MAP {key: value, ...}`.")
                .binder("LIST, LIST -> MAP", "bindMap")
                .binder("-> MAP", "bindEmpty")
                .example("map(['a', 'b'], [1, 2])", "{a=1, b=2}");
        section.define("map_from_entries(entries)", "A map of a list of structs of a key and a value.")
                .binder("LIST -> MAP", "bindFromEntries")
                .example("map_from_entries([row('a', 1)])", "{a=1}");
        section.define("map_entries(map)", "A struct for each entry.")
                .binder("MAP -> LIST", "bindEntries")
                .example("map_entries(MAP {'a': 1})", "[{'key': a, 'value': 1}]");
        section.define("map_keys(map)", "The keys.")
                .binder("MAP -> LIST", "bindSide", "keys", 0)
                .example("map_keys(MAP {'a': 1})", "[a]");
        section.define("map_values(map)", "The values.")
                .binder("MAP -> LIST", "bindSide", "values", 1)
                .example("map_values(MAP {'a': 1})", "[1]");
        section.define("map_extract_value(map, key)", "The key's value, or NULL. Also `map[key]`.", "[]")
                .binder("MAP, ANY -> ANY", "bindValue")
                .example("map_extract_value(MAP {'a': 1}, 'a')", "1");
        section.define("map_extract(map, key)", "A list of the key's value, empty if it has none.", "element_at")
                .binder("MAP, ANY -> LIST", "bindLookUp")
                .example("map_extract(MAP {'a': 1}, 'b')", "[]");
        section.define("map_contains(map, key)", "Whether it has the key.", "contains")
                .binder("MAP, ANY -> BOOLEAN", "bindContains")
                .example("map_contains(MAP {'a': 1}, 'a')", "true");
        section.define("map_concat(map, ...)", "The entries of all the maps that are not NULL; a later value wins.")
                .binder("MAP, MAP... -> MAP", "bindConcat")
                .example("map_concat(MAP {'a': 1, 'b': 2}, MAP {'a': 3})", "{a=3, b=2}");
    }

    public static Expression bindEmpty(Invocation call) {
        return new Literal(Bytes.EMPTY, DataType.map(DataType.NULL, DataType.NULL));
    }

    public static Expression bindMap(Invocation call) {
        DataType type = DataType.map(call.type(0).fieldType(0), call.type(1).fieldType(0));
        return NestedCasts.checkedMap(
                call.call(RowRoutine.of(Maps.class, "pair").failing(), type), type, false);
    }

    public static Expression bindFromEntries(Invocation call) {
        DataType entry = call.type(0).fieldType(0);
        if (entry.kind() == TypeKind.NULL) {
            return NestedCasts.checkedMap(call.argument(0), DataType.map(entry, entry), false);
        } else if (entry.kind() != TypeKind.STRUCT || entry.fields().size() != 2) {
            throw SqlState.TYPE_MISMATCH.error("a map's entries are structs of two fields, not " + entry);
        }
        return NestedCasts.checkedMap(call.argument(0), DataType.map(entry.fieldType(0), entry.fieldType(1)), false);
    }

    public static Expression bindEntries(Invocation call) {
        return call.call(RowRoutine.of(Maps.class, "entries"), DataType.list(Parts.elementType(call.type(0))));
    }

    public static Expression bindSide(Invocation call, String method, Integer field) {
        return call.call(
                RowRoutine.of(Maps.class, method).failing(),
                DataType.list(call.type(0).fieldType(field)));
    }

    public static Expression bindLookUp(Invocation call) {
        DataType key = ListTypes.commonWithFirstField(call.argument(0), call.argument(1));
        DataType value = call.type(0).fieldType(1);
        return call.with(
                        Expressions.cast(call.argument(0), DataType.map(key, value)),
                        Packing.part(Expressions.cast(call.argument(1), key)))
                .call(RowRoutine.of(Maps.class, "lookUp").failing(), DataType.list(value));
    }

    public static Expression bindValue(Invocation call) {
        return Packing.unpack(bindLookUp(call));
    }

    public static Expression bindContains(Invocation call) {
        return Expressions.call("list_contains", Expressions.call("map_keys", call.argument(0)), call.argument(1));
    }

    public static Expression bindConcat(Invocation call) {
        List<Expression> maps = Expressions.unify(call.arguments());
        DataType type = maps.get(0).type();
        return call.with(Packing.pack("list_value", maps, DataType.list(type)))
                .call(RowRoutine.of(Maps.class, "merge").failing(), type);
    }

    public static Bytes pair(Bytes keyList, Bytes valueList, TextBuilder out) {
        List<Bytes> keys = Parts.split(keyList);
        List<Bytes> values = Parts.split(valueList);
        if (keys.size() != values.size()) {
            throw SqlState.INVALID_ARGUMENT.error(
                    "a map needs as many values as keys, not " + values.size() + " for " + keys.size());
        }
        for (int i = 0; i < keys.size(); i++) {
            PartWriter.appendEntry(keys.get(i), values.get(i), out);
        }
        return out.toBytes();
    }

    /** A map is held as the list of its entries. */
    public static Bytes entries(Bytes map) {
        return map;
    }

    public static Bytes keys(Bytes map, TextBuilder out) {
        Entry.allOf(map).forEach(entry -> out.append(entry.key()));
        return out.toBytes();
    }

    public static Bytes values(Bytes map, TextBuilder out) {
        Entry.allOf(map).forEach(entry -> out.append(entry.value()));
        return out.toBytes();
    }

    public static Bytes lookUp(Bytes map, Bytes key) {
        for (Entry entry : Entry.allOf(map)) {
            if (entry.key().equals(key)) {
                return entry.value();
            }
        }
        return Bytes.EMPTY;
    }

    public static @Nullable Bytes merge(Bytes mapList, TextBuilder out) {
        List<Bytes> maps = Parts.split(mapList);
        maps.removeIf(Parts::isNull);
        Map<Bytes, Bytes> merged = new LinkedHashMap<>();
        for (Bytes map : maps) {
            Entry.allOf(Parts.bytesOf(map)).forEach(entry -> merged.put(entry.key(), entry.value()));
        }
        merged.forEach((key, value) -> PartWriter.appendEntry(key, value, out));
        return maps.isEmpty() ? null : out.toBytes();
    }
}
