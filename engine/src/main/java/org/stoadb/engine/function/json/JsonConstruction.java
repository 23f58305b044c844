package org.stoadb.engine.function.json;

import static org.stoadb.type.DataType.VARCHAR;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.json.JsonWriter;
import org.stoadb.engine.nested.Packing;
import org.stoadb.engine.nested.Parts;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;

/** Writing JSON. There is no JSON type, so text becomes a string unless it comes straight from a JSON function. */
public final class JsonConstruction {
    private JsonConstruction() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("JSON", JsonConstruction.class);
        section.define(
                        "to_json(value)",
                        "The value as JSON. Text becomes a string, unless it comes straight from a function that gives"
                                + " JSON, such as json(text).",
                        "json_quote",
                        "array_to_json",
                        "row_to_json")
                .binder("ANY -> VARCHAR", "bindValue")
                .example("to_json({'a': [1, NULL]})", "{\"a\":[1,null]}");
        section.define("json_array(value, ...)", "An array of the values, each as by to_json.")
                .binder("ANY... -> VARCHAR", "bindArray")
                .example("json_array(1, 'a', NULL)", "[1,\"a\",null]");
        section.define("json_object(key, value, ...)", "An object of the pairs, each value as by to_json.")
                .binder("ANY... -> VARCHAR", "bindObject")
                .example("json_object('a', json_array(1))", "{\"a\":[1]}");
    }

    public static Expression bindValue(Invocation call) {
        return jsonOf(call.argument(0));
    }

    public static Expression bindArray(Invocation call) {
        return enclose(
                call,
                "array",
                call.arguments().stream().map(JsonConstruction::jsonOf).toList());
    }

    public static Expression bindObject(Invocation call) {
        if (call.size() % 2 != 0) {
            throw SqlState.INVALID_ARGUMENT.error("json_object takes a value after each key");
        }
        List<Expression> texts = new ArrayList<>();
        for (int i = 0; i < call.size(); i += 2) {
            texts.add(Expressions.cast(call.argument(i), VARCHAR));
            texts.add(jsonOf(call.argument(i + 1)));
        }
        return enclose(call, "object", texts);
    }

    private static Expression enclose(Invocation call, String method, List<Expression> texts) {
        return RowRoutine.of(JsonConstruction.class, method)
                .failing()
                .call(call.name(), VARCHAR, Packing.pack("list_value", texts, DataType.list(VARCHAR)));
    }

    private static Expression jsonOf(Expression value) {
        boolean built = value instanceof Call call
                && call.routine() instanceof RowRoutine routine
                && routine.method().getDeclaringClass() == JsonConstruction.class;
        return built || JsonQueries.givesJson(value)
                ? value
                : RowRoutine.of(JsonConstruction.class, "value", value.type())
                        .failing()
                        .call("to_json", VARCHAR, Packing.part(value));
    }

    public static @Nullable Bytes value(Bytes part, DataType type, ZoneId zone, TextBuilder out) {
        new JsonWriter(zone, out).appendPart(part, type);
        return Parts.isNull(part) ? null : out.toBytes();
    }

    public static Bytes array(Bytes elements, ZoneId zone, TextBuilder out) {
        JsonWriter writer = new JsonWriter(zone, out.appendByte('['));
        List<Bytes> parts = Parts.split(elements);
        for (int i = 0; i < parts.size(); i++) {
            writer.separate(i);
            appendJson(parts.get(i), out);
        }
        return out.appendByte(']').toBytes();
    }

    public static Bytes object(Bytes keysAndValues, ZoneId zone, TextBuilder out) {
        JsonWriter writer = new JsonWriter(zone, out.appendByte('{'));
        List<Bytes> parts = Parts.split(keysAndValues);
        for (int i = 0; i < parts.size(); i += 2) {
            if (Parts.isNull(parts.get(i))) {
                throw SqlState.INVALID_ARGUMENT.error("a key of json_object must not be NULL");
            }
            writer.separate(i);
            writer.appendKey(Parts.bytesOf(parts.get(i)).toString());
            appendJson(parts.get(i + 1), out);
        }
        return out.appendByte('}').toBytes();
    }

    private static void appendJson(Bytes part, TextBuilder out) {
        out.append(Parts.isNull(part) ? Bytes.of("null") : Parts.bytesOf(part));
    }
}
