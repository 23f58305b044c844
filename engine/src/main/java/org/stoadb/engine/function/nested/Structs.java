package org.stoadb.engine.function.nested;

import java.util.ArrayList;
import java.util.List;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.nested.Fields;
import org.stoadb.engine.nested.Packing;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** Making structs, and reading their fields. A named argument arrives as its name, in a literal, and then its value. */
public final class Structs {
    private Structs() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Structs and maps", Structs.class);
        section.define("struct_pack(name := value, ...)", "A struct of the values. Also `{'name': value, ...}`.")
                .binder("ANY... -> STRUCT", "bindPack")
                .example("{'a': 1, 'b': 'x'}", "{'a': 1, 'b': x}");
        section.define("row(value, ...)", "A struct whose fields have no names.")
                .binder("ANY, ANY... -> STRUCT", "bindRow")
                .example("row(1, 'x')", "(1, x)");
        section.define(
                        "struct_extract(struct, name)",
                        "The field of a constant name, or position from 1. Also `struct.name` and `struct['name']`.",
                        "[]")
                .binder("STRUCT, VARCHAR -> ANY", "bindExtract")
                .binder("STRUCT, BIGINT -> ANY", "bindExtract")
                .example("struct_extract({'a': 1}, 'a')", "1");
        section.define("struct_insert(struct, name := value, ...)", "The struct with more fields.")
                .binder("STRUCT, ANY... -> STRUCT", "bindInsert")
                .example("struct_insert({'a': 1}, b := 2)", "{'a': 1, 'b': 2}");
        section.define("struct_keys(struct)", "The names of the fields.")
                .binder("STRUCT -> LIST", "bindKeys")
                .example("struct_keys({'a': 1, 'b': 2})", "[a, b]");
    }

    public static Expression bindPack(Invocation call) {
        return extend(call, 0, new ArrayList<>(), new ArrayList<>());
    }

    public static Expression bindInsert(Invocation call) {
        List<Expression> values = new ArrayList<>();
        for (int index = 0; index < call.type(0).fields().size(); index++) {
            values.add(field(call.argument(0), index));
        }
        return extend(call, 1, new ArrayList<>(call.type(0).fields()), values);
    }

    private static Expression extend(
            Invocation call, int firstName, List<DataType.Field> fields, List<Expression> values) {
        for (int i = firstName; i < call.size(); i += 2) {
            if (i + 1 == call.size()
                    || !(call.argument(i) instanceof Literal literal && literal.value() instanceof Bytes name)
                    || name.length() == 0) {
                throw SqlState.INVALID_ARGUMENT.error(call.name() + " needs a name for each value, as in a := 1");
            } else if (Fields.indexOf(DataType.struct(fields), name.toString()) >= 0) {
                throw SqlState.DUPLICATE_OBJECT.error("a struct cannot have two fields named \"" + name + "\"");
            }
            fields.add(new DataType.Field(name.toString(), call.type(i + 1)));
            values.add(call.argument(i + 1));
        }
        return Packing.pack("struct_pack", values, DataType.struct(fields));
    }

    public static Expression bindRow(Invocation call) {
        List<DataType.Field> fields = call.arguments().stream()
                .map(value -> new DataType.Field("", value.type()))
                .toList();
        return Packing.pack(call.name(), call.arguments(), DataType.struct(fields));
    }

    public static Expression bindExtract(Invocation call) {
        DataType struct = call.type(0);
        Object key = call.constant(1);
        if (key == null || struct.kind() == TypeKind.NULL) {
            return Literal.nullOf(DataType.NULL);
        } else if (!(key instanceof Long position)) {
            return field(call.argument(0), Fields.require(struct, key.toString()));
        } else if (position < 1 || position > struct.fields().size()) {
            throw SqlState.UNKNOWN_COLUMN.error(struct + " has no field at position " + position);
        } else {
            return field(call.argument(0), position.intValue() - 1);
        }
    }

    public static Expression bindKeys(Invocation call) {
        Expression names = Packing.pack(
                call.name(),
                call.type(0).fields().stream()
                        .<Expression>map(field -> Literal.of(field.name()))
                        .toList(),
                DataType.list(DataType.VARCHAR));
        return Expressions.caseOf(List.of(Expressions.isNull(call.argument(0)), Literal.nullOf(names.type()), names));
    }

    private static Expression field(Expression struct, int index) {
        DataType part = DataType.list(struct.type().fieldType(index));
        return Packing.unpack(RowRoutine.of(ListAccess.class, "extract")
                .call("struct_extract", part, struct, Literal.of(index + 1L)));
    }
}
