package org.stoadb.engine.cast;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.routine.BatchRoutine;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.nested.EachElement;
import org.stoadb.engine.nested.Entry;
import org.stoadb.engine.nested.Fields;
import org.stoadb.engine.nested.Packing;
import org.stoadb.engine.nested.Parts;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

/** Casts between nested types of one kind, which cast each part. Named fields of structs are matched by name. */
public final class NestedCasts {
    private NestedCasts() {}

    static boolean exists(DataType from, DataType to) {
        if (from.kind() != to.kind()) {
            return false;
        }
        int[] sources = sourceFields(from, to);
        boolean fieldsMeet = byName(from, to)
                ? IntStream.of(sources).anyMatch(source -> source >= 0)
                : from.fields().size() == to.fields().size();
        return fieldsMeet
                && IntStream.range(0, sources.length)
                        .allMatch(i -> sources[i] < 0 || Casts.exists(from.fieldType(sources[i]), to.fieldType(i)));
    }

    /** The least type that holds both, which for structs has the fields of either; or null. */
    static @Nullable DataType commonType(DataType left, DataType right) {
        if (!byName(left, right) && left.fields().size() != right.fields().size()) {
            return null;
        }
        List<DataType.Field> fields = new ArrayList<>(left.fields());
        int[] places = sourceFields(left, right);
        for (int i = 0; i < places.length; i++) {
            DataType.Field field = right.fields().get(i);
            if (places[i] < 0) {
                fields.add(field);
                continue;
            }
            DataType common = Coercion.commonType(left.fieldType(places[i]), field.type());
            if (common == null) {
                return null;
            }
            String name = fields.get(places[i]).name();
            fields.set(places[i], new DataType.Field(name.isEmpty() ? field.name() : name, common));
        }
        return new DataType(left.kind(), 0, 0, fields);
    }

    static Expression expand(
            Expression value, DataType to, BiFunction<Expression, DataType, Expression> castPart, boolean lenient) {
        DataType from = value.type();
        if (to.kind() == TypeKind.STRUCT) {
            List<Expression> fields = new ArrayList<>();
            for (int source : sourceFields(from, to)) {
                DataType type = to.fieldType(fields.size());
                fields.add(
                        source < 0
                                ? Literal.nullOf(type)
                                : castPart.apply(new Column(source, from.fieldType(source)), type));
            }
            return new Call("cast", new EachField(from, fields), List.of(value), to);
        }
        Column element = new Column(0, Parts.elementType(from));
        EachElement routine = new EachElement(element.type(), castPart.apply(element, Parts.elementType(to)));
        Expression cast = new Call("cast", routine, List.of(value), to);
        return to.kind() == TypeKind.MAP && !from.fieldType(0).equals(to.fieldType(0))
                ? checkedMap(cast, to, lenient)
                : cast;
    }

    /** As a cast, except that a value is refused if a part of it would be cut or dropped. */
    static Expression forStorage(Expression value, DataType to) {
        DataType from = value.type();
        if (byName(from, to)) {
            from.fields().forEach(field -> Fields.require(to, field.name()));
        }
        return expand(value, to, Casts::forStorage, false);
    }

    /** A list of entries as a map, if no key is NULL or repeated; else an error or, if lenient, NULL. */
    public static Expression checkedMap(Expression entries, DataType type, boolean lenient) {
        return RowRoutine.of(NestedCasts.class, "checkKeys", type, lenient)
                .failing()
                .call("map", type, entries);
    }

    public static @Nullable Bytes checkKeys(Bytes entries, DataType type, Boolean lenient) {
        Bytes key = Entry.invalidKey(entries);
        if (key == null || lenient) {
            return key == null ? entries : null;
        }
        throw SqlState.INVALID_ARGUMENT.error(
                Parts.isNull(key)
                        ? "a map's key must not be NULL"
                        : "a map's keys must differ, but " + new Literal(Parts.value(key), type.fieldType(0))
                                + " comes twice");
    }

    private static boolean byName(DataType from, DataType to) {
        return to.kind() == TypeKind.STRUCT && !Fields.areUnnamed(from) && !Fields.areUnnamed(to);
    }

    /** For each field of the target, the field that it comes from, or -1. */
    private static int[] sourceFields(DataType from, DataType to) {
        return IntStream.range(0, to.fields().size())
                .map(i -> byName(from, to)
                        ? Fields.indexOf(from, to.fields().get(i).name())
                        : i)
                .toArray();
    }

    /** Makes a struct of expressions over the fields of another. */
    private record EachField(DataType from, List<Expression> fields) implements BatchRoutine {
        @Override
        public Kernel open(QueryContext context) {
            List<DataType> types =
                    from.fields().stream().map(DataType.Field::type).toList();
            Vector[] inputs = types.stream().map(type -> Vector.of(type.form())).toArray(Vector[]::new);
            UnaryOperator<Batch> projection = Evaluator.ofAll(fields, types, context);
            TextBuilder out = new TextBuilder();
            return (arguments, rowCount, result) -> {
                readFields((BytesVector) arguments[0], rowCount, inputs);
                Batch converted = projection.apply(Batch.of(rowCount, inputs));
                Vector[] outputs = IntStream.range(0, fields.size())
                        .mapToObj(converted::column)
                        .toArray(Vector[]::new);
                for (int row = 0; row < rowCount; row++) {
                    result.setValue(row, arguments[0].isNull(row) ? null : Packing.packRow(outputs, row, out));
                }
            };
        }

        private static void readFields(BytesVector structs, int rowCount, Vector[] fields) {
            for (Vector field : fields) {
                field.reset(rowCount);
            }
            for (int row = 0; row < rowCount; row++) {
                List<Bytes> parts = structs.isNull(row) ? null : Parts.split(structs.get(row));
                for (int i = 0; i < fields.length; i++) {
                    Parts.read(parts == null ? Parts.NULL : parts.get(i), fields[i], row);
                }
            }
        }
    }
}
