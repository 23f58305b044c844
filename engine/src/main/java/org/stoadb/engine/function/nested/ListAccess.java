package org.stoadb.engine.function.nested;

import static org.stoadb.type.DataType.BIGINT;
import static org.stoadb.type.DataType.BOOLEAN;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.nested.Packing;
import org.stoadb.engine.nested.Parts;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;

/** Looking into lists. Positions count from 1, or from -1 at the end. */
public final class ListAccess {
    private ListAccess() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Lists", ListAccess.class);
        section.define(
                        "list_extract(list, position)",
                        "The element at a position from 1, or from -1 at the end; NULL if there is none. Also"
                                + " `list[position]`, which takes a character of text too.",
                        "list_element",
                        "array_extract",
                        "[]")
                .binder("LIST, BIGINT -> ANY", "bindExtract")
                .total("VARCHAR, BIGINT -> VARCHAR", "character")
                .example("[10, 20, 30][-1]", "30");
        section.define(
                        "list_slice(list, from, to, step)",
                        "The elements from one position through another. Also `list[from:to]`, which takes text too.",
                        "array_slice")
                .binder("LIST, BIGINT, BIGINT, BIGINT? -> LIST", "bindSlice")
                .total("VARCHAR, BIGINT, BIGINT -> VARCHAR", "characters")
                .example("[1, 2, 3, 4][2:-2]", "[2, 3]");
        section.define("list_select(list, positions)", "The elements at the positions.", "array_select")
                .binder("LIST, LIST -> LIST", "bindPicking", "select", BIGINT)
                .example("list_select(['a', 'b'], [2, 1, 3])", "[b, a, NULL]");
        section.define("list_where(list, flags)", "The elements whose flags are true.", "array_where")
                .binder("LIST, LIST -> LIST", "bindPicking", "where", BOOLEAN)
                .example("list_where(['a', 'b'], [false, true])", "[b]");
        section.define("array_length(list)", "The number of elements or entries.", "len", "length", "cardinality")
                .total("LIST -> BIGINT", "length")
                .total("MAP -> BIGINT", "length")
                .example("len([1, NULL])", "2");
        registerSearches(section);
    }

    private static void registerSearches(Registry.Section section) {
        section.define(
                        "list_contains(list, value)",
                        "Whether an element equals the value.",
                        "list_has",
                        "array_contains",
                        "array_has",
                        "contains")
                .binder("LIST, ANY -> BOOLEAN", "bindSearch", "contains", BOOLEAN)
                .example("list_contains([1, NULL], 2)", "false");
        section.define(
                        "list_position(list, value)",
                        "The first position of the value, which may be NULL; or NULL.",
                        "list_indexof",
                        "array_position",
                        "array_indexof")
                .binder("LIST, ANY -> INTEGER", "bindSearch", "position", DataType.INTEGER)
                .example("list_position(['a', 'b'], 'b')", "2");
        section.define("list_has_any(list, other)", "Whether they share an element, NULL aside.", "array_has_any")
                .binder("LIST, LIST -> BOOLEAN", "bindComparison", "hasAny")
                .example("list_has_any([1, 2], [2, 3])", "true");
        section.define(
                        "list_has_all(list, other)",
                        "Whether it has each element of the other, NULL aside.",
                        "array_has_all")
                .binder("LIST, LIST -> BOOLEAN", "bindComparison", "hasAll")
                .example("list_has_all([1, 2], [2, 3])", "false");
    }

    public static Expression bindExtract(Invocation call) {
        return Packing.unpack(call.call(RowRoutine.of(ListAccess.class, "extract"), call.type(0)));
    }

    public static Expression bindSlice(Invocation call) {
        Expression step = call.size() == 4 ? call.argument(3) : Literal.of(1);
        return call.with(call.argument(0), call.argument(1), call.argument(2), step)
                .call(RowRoutine.of(ListAccess.class, "slice").failing(), call.type(0));
    }

    public static Expression bindPicking(Invocation call, String method, DataType pickType) {
        return call.with(call.argument(0), Expressions.cast(call.argument(1), DataType.list(pickType)))
                .call(RowRoutine.of(ListAccess.class, method).failing(), call.type(0));
    }

    public static Expression bindSearch(Invocation call, String method, DataType type) {
        return call.with(ListTypes.listAndPart(call.argument(0), call.argument(1)))
                .call(RowRoutine.of(ListAccess.class, method).failing(), type);
    }

    public static Expression bindComparison(Invocation call, String method) {
        return new Invocation(call.name(), Expressions.unify(call.arguments()))
                .call(RowRoutine.of(ListAccess.class, method).failing(), BOOLEAN);
    }

    public static long length(Bytes list) {
        return Parts.count(list);
    }

    public static Bytes extract(Bytes list, long position) {
        return Parts.get(list, position < 0 ? Parts.count(list) + position : position - 1);
    }

    public static Bytes character(Bytes text, long position) {
        return characters(text, position, position);
    }

    public static Bytes characters(Bytes text, long from, long to) {
        int length = Utf8.length(text);
        long first = Math.max(fromStart(from, length), 1);
        long last = fromStart(to, length);
        int start = Utf8.skip(text, 0, first - 1);
        return last < first ? Bytes.EMPTY : text.slice(start, Utf8.skip(text, start, last - first + 1));
    }

    public static Bytes slice(Bytes list, long from, long to, long step, TextBuilder out) {
        if (step == 0) {
            throw SqlState.INVALID_ARGUMENT.error("the step of a slice must not be zero");
        }
        List<Bytes> parts = Parts.split(list);
        long low = Math.max(fromStart(step > 0 ? from : to, parts.size()), 1);
        long high = Math.min(fromStart(step > 0 ? to : from, parts.size()), parts.size());
        for (long position = step > 0 ? low : high; low <= position && position <= high; position += step) {
            out.append(parts.get((int) position - 1));
        }
        return out.toBytes();
    }

    public static Bytes select(Bytes list, Bytes positions, TextBuilder out) {
        List<Bytes> parts = Parts.split(list);
        for (Bytes part : Parts.split(positions)) {
            long position = Parts.value(part) instanceof Long given ? given : 0;
            out.append(position < 1 || position > parts.size() ? Parts.NULL : parts.get((int) position - 1));
        }
        return out.toBytes();
    }

    public static Bytes where(Bytes list, Bytes flags, TextBuilder out) {
        List<Bytes> parts = Parts.split(list);
        int index = 0;
        for (Bytes flag : Parts.split(flags)) {
            if (Parts.value(flag) instanceof Long truth && truth != 0) {
                out.append(index < parts.size() ? parts.get(index) : Parts.NULL);
            }
            index++;
        }
        return out.toBytes();
    }

    public static @Nullable Long position(Bytes list, Bytes part) {
        long position = 1;
        for (int at = 0, end; at < list.length(); at = end, position++) {
            end = Parts.end(list, at);
            if (list.slice(at, end).equals(part)) {
                return position;
            }
        }
        return null;
    }

    public static @Nullable Boolean contains(Bytes list, Bytes part) {
        return Parts.isNull(part) ? null : position(list, part) != null;
    }

    public static boolean hasAny(Bytes list, Bytes other) {
        Set<Bytes> wanted = distinct(other);
        return Parts.split(list).stream().anyMatch(wanted::contains);
    }

    public static boolean hasAll(Bytes list, Bytes other) {
        return distinct(list).containsAll(distinct(other));
    }

    /** The different parts, NULL aside, in the order in which they first come. */
    static Set<Bytes> distinct(Bytes list) {
        Set<Bytes> parts = new LinkedHashSet<>(Parts.split(list));
        parts.remove(Parts.NULL);
        return parts;
    }

    private static long fromStart(long position, int length) {
        return position < 0 ? length + 1 + position : position;
    }
}
