package org.stoadb.engine.function.nested;

import static org.stoadb.type.DataType.BIGINT;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.stoadb.engine.cast.Coercion;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.function.text.Concatenation;
import org.stoadb.engine.nested.Packing;
import org.stoadb.engine.nested.PartWriter;
import org.stoadb.engine.nested.Parts;
import org.stoadb.engine.nested.Progression;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.Int128;
import org.stoadb.type.TypeKind;

/** Making lists, and joining them. */
public final class ListConstruction {
    private ListConstruction() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Lists", ListConstruction.class);
        section.define(
                        "list_value(value, ...)",
                        "A list of the values, in their common type. Also `[value, ...]`.",
                        "list_pack",
                        "array_value")
                .binder("ANY... -> LIST", "bindList")
                .example("[1, 2.5, NULL]", "[1.0, 2.5, NULL]");
        section.define(
                        "range(start, stop, step)",
                        "The integers from start, by default 0, short of stop; or the timestamps an INTERVAL apart. In"
                                + " FROM it gives rows.")
                .binder("ANY, ANY... -> LIST", "bindSeries", false)
                .example("range(1, 7, 2)", "[1, 3, 5]");
        section.define("generate_series(start, stop, step)", "As range, but it may reach stop.")
                .binder("ANY, ANY... -> LIST", "bindSeries", true)
                .example("generate_series(1, 7, 2)", "[1, 3, 5, 7]");
        section.define(
                        "list_concat(list, ...)",
                        "The elements of all the lists that are not NULL.",
                        "list_cat",
                        "array_concat",
                        "array_cat",
                        "concat")
                .binder("LIST, LIST... -> LIST", "bindConcat")
                .example("list_concat([1], NULL, [2])", "[1, 2]");
        section.define("x || y", "The elements of both lists, or NULL if either is.")
                .binder("LIST, LIST -> LIST", "bindOperator")
                .example("[1] || [2]", "[1, 2]");
        section.define(
                        "list_append(list, value)",
                        "The list with one more element; NULL counts as empty.",
                        "array_append",
                        "array_push_back")
                .binder("LIST, ANY -> LIST", "bindAppend")
                .example("list_append([1], 2)", "[1, 2]");
        section.define("list_prepend(value, list)", "As list_append, at the start.", "array_prepend")
                .binder("ANY, LIST -> LIST", "bindPrepend")
                .example("list_prepend(1, [2])", "[1, 2]");
        section.define("flatten(lists)", "The elements of a list of lists.")
                .binder("LIST -> LIST", "bindFlatten")
                .example("flatten([[1], NULL, [2, 3]])", "[1, 2, 3]");
        section.define(
                        "list_resize(list, length, filler)",
                        "The list cut or filled up to a length, with NULL by default.",
                        "array_resize")
                .binder("LIST, BIGINT, ANY? -> LIST", "bindResize")
                .example("list_resize([1], 3, 0)", "[1, 0, 0]");
        section.define("list_zip(list, ...)", "A row for each position of the longest list.", "array_zip")
                .binder("LIST, LIST... -> LIST", "bindZip")
                .example("list_zip([1, 2], ['a'])", "[(1, a), (2, NULL)]");
    }

    public static Expression bindList(Invocation call) {
        DataType element = Coercion.commonType(call.arguments());
        return Packing.pack(call.name(), call.castTo(element).arguments(), DataType.list(element));
    }

    public static Expression bindSeries(Invocation call, Boolean inclusive) {
        Invocation bounds = new Invocation(call.name(), Progression.startStopStep(call.arguments()));
        DataType type = bounds.type(0);
        String method =
                type.equals(BIGINT) ? "integers" : type.kind() == TypeKind.TIMESTAMP ? "timestamps" : "instants";
        return bounds.call(
                RowRoutine.of(ListConstruction.class, method, inclusive).failing(), DataType.list(type));
    }

    public static Expression bindOperator(Invocation call) {
        return join(call.name(), call.arguments());
    }

    public static Expression bindConcat(Invocation call) {
        return join(
                call.name(),
                call.arguments().stream().map(ListTypes::emptyIfNull).toList());
    }

    public static Expression bindAppend(Invocation call) {
        return bindConcat(call.with(ListTypes.listAndPart(call.argument(0), call.argument(1))));
    }

    public static Expression bindPrepend(Invocation call) {
        Expression[] listAndPart = ListTypes.listAndPart(call.argument(1), call.argument(0));
        return bindConcat(call.with(listAndPart[1], listAndPart[0]));
    }

    public static Expression bindFlatten(Invocation call) {
        DataType element = call.type(0).fieldType(0);
        if (element.kind() != TypeKind.LIST && element.kind() != TypeKind.NULL) {
            throw SqlState.TYPE_MISMATCH.error("flatten takes a list of lists, not " + call.type(0));
        }
        return call.call(
                RowRoutine.of(ListConstruction.class, "flatten").failing(),
                element.kind() == TypeKind.LIST ? element : call.type(0));
    }

    public static Expression bindResize(Invocation call) {
        Expression[] listAndFiller = ListTypes.listAndPart(
                call.argument(0), call.size() == 3 ? call.argument(2) : Literal.nullOf(DataType.NULL));
        return call.with(listAndFiller[0], call.argument(1), listAndFiller[1])
                .call(RowRoutine.of(ListConstruction.class, "resize").failing(), listAndFiller[0].type());
    }

    public static Expression bindZip(Invocation call) {
        DataType row = DataType.struct(call.arguments().stream()
                .map(list -> new DataType.Field("", list.type().fieldType(0)))
                .toList());
        return call.with(Expressions.call("row", call.arguments()))
                .call(RowRoutine.of(ListConstruction.class, "zip").failing(), DataType.list(row));
    }

    private static Expression join(String name, List<Expression> lists) {
        RowRoutine both = RowRoutine.of(Concatenation.class, "join");
        return Expressions.unify(lists).stream()
                .reduce((left, right) -> both.call(name, left.type(), left, right))
                .orElseThrow();
    }

    public static Bytes integers(long start, long stop, long step, Boolean inclusive, TextBuilder out) {
        return step == 0 ? Bytes.EMPTY : listOf(Progression.of(start, stop, step, inclusive), out);
    }

    public static Bytes timestamps(long start, long stop, Int128 step, Boolean inclusive, TextBuilder out) {
        return instants(start, stop, step, inclusive, ZoneOffset.UTC, out);
    }

    public static Bytes instants(long start, long stop, Int128 step, Boolean inclusive, ZoneId zone, TextBuilder out) {
        return listOf(Progression.of(start, stop, step, zone, inclusive), out);
    }

    private static Bytes listOf(Progression values, TextBuilder out) {
        out.reserve(values.count());
        for (long index = 0; index < values.count(); index++) {
            PartWriter.appendLong(values.get(index), out);
        }
        return out.toBytes();
    }

    public static Bytes flatten(Bytes lists, TextBuilder out) {
        for (Bytes part : Parts.split(lists)) {
            out.append(listIn(part));
        }
        return out.toBytes();
    }

    public static Bytes resize(Bytes list, long length, Bytes filler, TextBuilder out) {
        if (length < 0) {
            throw SqlState.INVALID_ARGUMENT.error("a list cannot have " + length + " elements");
        }
        out.reserve(length);
        out.append(list.slice(0, Parts.offsetOf(list, length)));
        for (long count = Parts.count(list); count < length; count++) {
            out.append(filler);
        }
        return out.toBytes();
    }

    public static Bytes zip(Bytes lists, TextBuilder out) {
        List<List<Bytes>> columns = new ArrayList<>();
        Parts.split(lists).forEach(part -> columns.add(Parts.split(listIn(part))));
        int longest = columns.stream().mapToInt(List::size).max().orElse(0);
        TextBuilder row = new TextBuilder();
        for (int i = 0; i < longest; i++) {
            row.clear();
            for (List<Bytes> column : columns) {
                row.append(i < column.size() ? column.get(i) : Parts.NULL);
            }
            PartWriter.appendBytes(row.toBytes(), out);
        }
        return out.toBytes();
    }

    private static Bytes listIn(Bytes part) {
        return Parts.isNull(part) ? Bytes.EMPTY : Parts.bytesOf(part);
    }
}
