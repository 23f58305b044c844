package org.stoadb.tests.generator.grammar;

import static org.stoadb.type.DataType.BOOLEAN;
import static org.stoadb.type.DataType.INTEGER;
import static org.stoadb.type.DataType.VARCHAR;

import java.util.List;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Literal;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** What a function is given at one place. It follows from the name that the function's reference has for the place. */
sealed interface Parameter {
    DataType type();

    default Expression expression() {
        return new Column(0, type());
    }

    default String example(Literals literals) {
        if (this instanceof Fixed fixed) {
            return fixed.sql();
        }
        return this instanceof Listed listed
                ? listed.choices().get(0)
                : literals.of(type()).sql();
    }

    /** Any expression of the type. */
    record Free(DataType type) implements Parameter {}

    /** An integer near zero, for counts and positions. */
    record Small() implements Parameter {
        @Override
        public DataType type() {
            return INTEGER;
        }
    }

    /** One of some expressions, where few values make sense. */
    record Listed(DataType type, List<String> choices) implements Parameter {}

    /** A literal, on whose value the type of the call may rest. */
    record Fixed(DataType type, String sql, Expression expression) implements Parameter {}

    /** @param element the type of elements, and of the arguments that may have any type */
    static Parameter of(Dice dice, String function, String name, String kind, DataType element) {
        if (function.equals("gamma") || function.equals("lgamma")) {
            return listed(DataType.DOUBLE, "0.5e0", "-2.5e0", "1e0", "7.25e0", "0e0");
        }
        if (function.startsWith("make_time") && name.equals("seconds")) {
            return listed(DataType.DOUBLE, "0e0", "30.5e0", "59.999999e0");
        }
        if (function.equals("epoch_ns")) {
            // DuckDB converts whatever lies in the place of a NULL, and may fail on it.
            DataType type = DataType.of(TypeKind.valueOf(kind));
            return new Listed(
                    type, dice.several(3, 3, () -> new Literals(dice).of(type).sql()));
        }
        return switch (kind) {
            case "VARCHAR" -> text(dice, function, name);
            case "BIGINT" -> integer(dice, function, name);
            case "DECIMAL" -> new Free(dice.oneOf(Types.DECIMALS));
            case "LIST" -> list(function, name, element);
            case "MAP" -> new Free(Types.MAP);
            case "STRUCT" -> new Free(Types.STRUCT);
            case "ANY" -> any(dice, function, name, element);
            default ->
                function.equals("time_bucket") && name.equals("width")
                        ? listed(DataType.INTERVAL, "INTERVAL '2 days'", "INTERVAL '3 months'", "INTERVAL '5 hours'")
                        : new Free(DataType.of(TypeKind.valueOf(kind)));
        };
    }

    private static Parameter any(Dice dice, String function, String name, DataType element) {
        return switch (function) {
            case "range", "generate_series" -> name.equals("step") ? listed(INTEGER, "1", "2", "-3") : new Small();
            case "printf", "format" -> new Free(INTEGER);
            case "date" -> new Free(DataType.TIMESTAMP);
            case "time_bucket" -> new Free(DataType.INTERVAL);
            case "coalesce", "nullif", "if", "greatest", "least" -> new Free(element);
            case "to_json", "json_array" -> new Free(element.equals(DataType.DOUBLE) ? Types.STRUCT : element);
            case "json_object" -> name.equals("key") ? fixed(dice, "k", "a b") : new Free(VARCHAR);
            default -> new Free(name.equals("key") ? VARCHAR : element);
        };
    }

    private static Parameter integer(Dice dice, String function, String name) {
        return switch (name) {
            case "places" -> fixed(dice.between(-2, 3));
            case "group" -> fixed(dice.below(2));
            case "radix" -> fixed(dice.oneOf(List.of(2, 7, 16, 36)));
            case "code" -> listed(INTEGER, "65", "233", "128512");
            case "year" -> listed(INTEGER, "1970", "2023", "2024");
            case "month", "day", "hour", "minute", "step" -> listed(INTEGER, "1", "2", "12");
            case "length" -> function.equals("list_resize") ? listed(INTEGER, "0", "1", "5") : new Small();
            case "count", "start", "index", "position", "from", "to", "n", "path" -> new Small();
            default ->
                function.equals("to_base")
                        ? listed(INTEGER, "0", "35", "1000003")
                        : new Free(dice.oneOf(Types.INTEGERS));
        };
    }

    private static Parameter list(String function, String name, DataType element) {
        return switch (name) {
            case "positions" -> listed(DataType.list(INTEGER), "[1]", "[3, 1, 1]", "[2, 9]");
            case "flags" -> listed(DataType.list(BOOLEAN), "[true]", "[false, true]", "[true, false, true]");
            case "lists" -> new Free(DataType.list(DataType.list(INTEGER)));
            case "keys" -> listed(DataType.list(VARCHAR), "['a', 'b']", "['x', '']");
            case "values" -> listed(DataType.list(INTEGER), "[1, 2]", "[NULL, 0]");
            case "entries" -> listed(DataType.list(entry()), "[{'k': 'a', 'v': 1}, {'k': 'b', 'v': NULL}]");
            case "path" -> new Fixed(DataType.list(VARCHAR), "['$.a', '$[0]']", new Column(0, DataType.list(VARCHAR)));
            case "other" ->
                function.equals("list_intersect")
                        ? listed(DataType.list(INTEGER), "[1, 2, NULL]", "[0, 0, 4]")
                        : new Free(DataType.list(element));
            default ->
                function.equals("array_to_string")
                        ? listed(DataType.list(INTEGER), "[1, NULL, 2]", "[7]")
                        : new Free(DataType.list(element));
        };
    }

    private static DataType entry() {
        return DataType.struct(List.of(new DataType.Field("k", VARCHAR), new DataType.Field("v", INTEGER)));
    }

    private static Parameter text(Dice dice, String function, String name) {
        if (name.equals("json") || function.equals("json")) {
            return texts(
                    "{\"a\": [1, {\"b\": null}], \"c\": \"x\"}", "[1.5, \"é\", [true]]", "{\"a\": {\"b\": 7}}", "3");
        } else if (name.equals("regex") || (name.equals("pattern") && function.startsWith("regexp"))) {
            return texts("(a)", "(a)(n)?", "^(.)", "([^a]+)$", "(\\w+)", "(l+|A)", "(\\d|,)");
        }
        return switch (name.equals("text") ? function : function.equals("date_part") ? "unit" : name) {
            case "unit" -> fixed(dice, "decade", "year", "quarter", "month", "week", "day", "hour", "minute", "second");
            case "zone" -> texts("UTC", "Etc/GMT-3", "Etc/GMT+11");
            case "options" -> fixed(dice, "i", "s", "c");
            case "replacement" -> texts("", "x", "<\\1>");
            case "escape" -> fixed(dice, "!", "#");
            case "order" -> fixed(dice, "ASC", "DESC");
            case "nulls" -> fixed(dice, "NULLS FIRST", "NULLS LAST");
            case "path" -> fixed(dice, "$", "$.a", "$.a[1].b", "$[2]", "a", "$.c");
            case "name" -> function.equals("list_aggregate") ? fixed(dice, "min", "count") : fixed(dice, "a", "b");
            case "template" ->
                function.equals("printf") ? fixed(dice, "%d", "<%5d>", "%03d") : fixed(dice, "{}", "{:>4}");
            case "pattern" -> pattern(dice, function);
            case "value" -> function.equals("strftime") ? pattern(dice, function) : new Free(VARCHAR);
            case "separator" ->
                function.equals("array_to_string") ? fixed(dice, "", ", ") : texts("", ",", "a", "an", "é");
            case "filler" -> texts(" ", "xy", "é");
            case "strptime", "try_strptime" -> texts("2024-02-29", "1999-1-5", "2023-02-29");
            case "unhex" -> texts("", "6162", "00ff");
            case "from_base64" -> texts("", "YWJj", "AP8=");
            case "hamming", "jaccard", "levenshtein" -> new Free(VARCHAR);
            // DuckDB measures the likeness of texts in bytes.
            case "a", "b" -> texts("abc", "abd", "cab", "Abc", "xyz");
            default -> new Free(VARCHAR);
        };
    }

    private static Parameter pattern(Dice dice, String function) {
        if (function.contains("like")) {
            return texts("a%", "%a", "%an%", "_", "%!%%", "_b%", "%a%a%");
        }
        return function.equals("strftime")
                ? fixed(dice, "%Y-%m-%d", "%H:%M:%S.%g", "%a %-d %b %y, %I %p", "%A %B %j %U %W %V %G %u %w %f")
                : fixed(dice, "%Y-%m-%d");
    }

    private static Parameter listed(DataType type, String... choices) {
        return new Listed(type, List.of(choices));
    }

    private static Parameter texts(String... choices) {
        return new Listed(
                VARCHAR, List.of(choices).stream().map(Literals::quoted).toList());
    }

    private static Parameter fixed(Dice dice, String... choices) {
        String text = dice.oneOf(choices);
        return new Fixed(VARCHAR, Literals.quoted(text), Literal.of(text));
    }

    private static Parameter fixed(int number) {
        return new Fixed(INTEGER, "" + number, new Literal((long) number, INTEGER));
    }
}
