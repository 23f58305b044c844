package org.stoadb.engine.function.json;

import static org.stoadb.type.DataType.BIGINT;
import static org.stoadb.type.DataType.VARCHAR;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.Stability;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Definition;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.json.JsonPath;
import org.stoadb.engine.json.JsonText;
import org.stoadb.engine.nested.Packing;
import org.stoadb.engine.nested.PartWriter;
import org.stoadb.engine.nested.Parts;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;

/** Reading JSON. Each function finds values by a path and then takes one {@link Reading} of each. */
public final class JsonQueries {
    /** What is wanted of a value. */
    public enum Reading {
        JSON,
        TEXT,
        SCALAR,
        TYPE,
        LENGTH,
        KEYS
    }

    /** A list of paths, prepared once. A NULL is the path that leads nowhere. */
    public record Paths(List<@Nullable JsonPath> each) {
        public static Paths of(Bytes list) {
            List<@Nullable JsonPath> paths = new ArrayList<>();
            Parts.split(list).forEach(part -> paths.add(Parts.isNull(part) ? null : JsonPath.of(Parts.bytesOf(part))));
            return new Paths(paths);
        }
    }

    private JsonQueries() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("JSON", JsonQueries.class);
        Definition extract = section.define(
                "json_extract(json, path)",
                "The JSON at a path such as `$.a[0]` or `$.\"a b\"[#-1]`, a pointer such as `/a/0`, a key or an index"
                        + " from 0; or NULL. A constant path with `*`, or a list of paths, gives a list. Also"
                        + " `json -> path`.",
                "json_extract_path",
                "json_query");
        withPath(extract, Reading.JSON, "VARCHAR").example("json_extract('{\"a\": [1, {}]}', '$.a')", "[1,{}]");
        Definition text = section.define(
                "json_extract_string(json, path)",
                "As json_extract, but a string loses its quotes and null is NULL. Also `json ->> path`.",
                "json_extract_path_text");
        withPath(text, Reading.TEXT, "VARCHAR").example("json_extract_string('{\"a\": \"x\"}', 'a')", "x");
        Definition scalar = section.define(
                "json_value(json, path)",
                "As json_extract_string, but an array or an object is NULL, as in the standard.");
        withPath(scalar, Reading.SCALAR, "VARCHAR").example("json_value('[1, 2]', '$[1]')", "2");
        Definition type = section.define(
                "json_type(json, path)",
                "OBJECT, ARRAY, VARCHAR, BOOLEAN, NULL, DOUBLE, or for an integer BIGINT if negative and else UBIGINT.");
        withOptionalPath(type, Reading.TYPE, "VARCHAR").example("json_type('[]')", "ARRAY");
        Definition length =
                section.define("json_array_length(json, path)", "The number of elements; 0 if it is not an array.");
        withOptionalPath(length, Reading.LENGTH, "BIGINT").example("json_array_length('[1, [2, 3]]')", "2");
        Definition keys = section.define("json_keys(json, path)", "The keys; none if it is not an object.");
        withOptionalPath(keys, Reading.KEYS, "LIST").example("json_keys('{\"a\": 1, \"b\": 2}')", "[a, b]");
        section.define("json_exists(json, path)", "Whether the path leads to a value.")
                .partial("VARCHAR, VARCHAR -> BOOLEAN", "exists")
                .example("json_exists('{\"a\": null}', '$.a')", "true");
        section.define("json_valid(text)", "Whether it is JSON, nested at most 1,000 deep.")
                .total("VARCHAR -> BOOLEAN", "isValid")
                .example("json_valid('{')", "false");
        section.define("json(text)", "The JSON without spaces between its tokens.")
                .binder("VARCHAR -> VARCHAR", "bind", Reading.JSON)
                .example("json('[ 1, 2 ]')", "[1,2]");
    }

    private static Definition withPath(Definition definition, Reading reading, String result) {
        return definition
                .binder("VARCHAR, VARCHAR -> " + result, "bind", reading)
                .binder("VARCHAR, BIGINT -> " + result, "bindIndex", reading)
                .binder("VARCHAR, LIST -> LIST", "bindPaths", reading);
    }

    private static Definition withOptionalPath(Definition definition, Reading reading, String result) {
        return withPath(definition.binder("VARCHAR -> " + result, "bind", reading), reading, result);
    }

    public static Expression bind(Invocation call, Reading reading) {
        Expression path = call.size() == 1 ? Literal.of("$") : Evaluator.fold(call.argument(1));
        boolean many = path instanceof Literal known
                && known.value() instanceof Bytes text
                && JsonPath.of(text).hasWildcard();
        Call found = find(call.with(call.argument(0), path), many ? "readAll" : "readOne", reading);
        return many ? found : Packing.unpack(found);
    }

    public static Expression bindIndex(Invocation call, Reading reading) {
        Expression opened = Expressions.call("||", Literal.of("$["), call.argument(1));
        return bind(call.with(call.argument(0), Expressions.call("||", opened, Literal.of("]"))), reading);
    }

    public static Expression bindPaths(Invocation call, Reading reading) {
        Expression paths = Expressions.cast(call.argument(1), DataType.list(VARCHAR));
        return find(call.with(call.argument(0), paths), "readEach", reading);
    }

    private static Call find(Invocation call, String method, Reading reading) {
        DataType type = switch (reading) {
            case LENGTH -> BIGINT;
            case KEYS -> DataType.list(VARCHAR);
            default -> VARCHAR;
        };
        RowRoutine routine = RowRoutine.of(JsonQueries.class, method, reading).failing();
        // Folded into a literal while planning, the result would no longer be known as JSON.
        return call.call(
                reading == Reading.JSON ? routine.withStability(Stability.STABLE) : routine, DataType.list(type));
    }

    /** Whether the expression is known to give JSON, which other JSON should hold as it is and not as a string. */
    static boolean givesJson(Expression expression) {
        return expression instanceof Call unpack
                && unpack.operands().size() == 1
                && unpack.operands().get(0) instanceof Call found
                && found.routine() instanceof RowRoutine routine
                && routine.constants().equals(List.of(Reading.JSON))
                && unpack.equals(Packing.unpack(found));
    }

    public static boolean isValid(Bytes text) {
        return JsonText.isValid(text);
    }

    public static boolean exists(Bytes json, JsonPath path) {
        return !path.findIn(json).isEmpty();
    }

    public static Bytes readOne(Bytes json, JsonPath path, Reading reading, TextBuilder out) {
        if (path.hasWildcard()) {
            throw SqlState.INVALID_ARGUMENT.error(
                    "a JSON path with * gives a list, so it must be a constant on its own");
        }
        return readAll(json, path, reading, out);
    }

    public static Bytes readEach(Bytes json, Paths paths, Reading reading, TextBuilder out) {
        for (JsonPath path : paths.each()) {
            int before = out.length();
            if (path == null || readOne(json, path, reading, out).length() == before) {
                out.append(Parts.NULL);
            }
        }
        return out.toBytes();
    }

    public static Bytes readAll(Bytes json, JsonPath path, Reading reading, TextBuilder out) {
        for (Bytes value : path.findIn(json)) {
            PartWriter.appendValue(read(value, reading), out);
        }
        return out.toBytes();
    }

    private static @Nullable Object read(Bytes value, Reading reading) {
        byte first = value.at(0);
        boolean container = first == '{' || first == '[';
        return switch (reading) {
            case JSON ->
                container ? JsonText.appendCompact(value, new TextBuilder()).toBytes() : value;
            case TEXT -> first == '"' ? JsonText.stringOf(value) : first == 'n' ? null : read(value, Reading.JSON);
            case SCALAR -> container ? null : read(value, Reading.TEXT);
            case TYPE -> Bytes.of(typeOf(value));
            case LENGTH -> (long) JsonText.elementsOf(value).size();
            case KEYS -> {
                TextBuilder keys = new TextBuilder();
                JsonText.keysOf(value).forEach(key -> PartWriter.appendBytes(Bytes.of(key), keys));
                yield keys.toBytes();
            }
        };
    }

    private static String typeOf(Bytes value) {
        return switch (value.at(0)) {
            case '{' -> "OBJECT";
            case '[' -> "ARRAY";
            case '"' -> "VARCHAR";
            case 't', 'f' -> "BOOLEAN";
            case 'n' -> "NULL";
            default -> numberTypeOf(value.toString());
        };
    }

    private static String numberTypeOf(String number) {
        boolean negative = number.startsWith("-");
        boolean integer = number.chars().skip(negative ? 1 : 0).allMatch(Character::isDigit)
                && new BigInteger(number).bitLength() <= (negative ? 63 : 64);
        return !integer ? "DOUBLE" : negative ? "BIGINT" : "UBIGINT";
    }
}
