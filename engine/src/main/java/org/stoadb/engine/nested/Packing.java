package org.stoadb.engine.nested;

import java.util.List;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.routine.BatchRoutine;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

/**
 * The two steps between values of any form and {@link Parts}. With them around it, a function on nested values is one
 * method on bytes, whatever its elements are.
 */
public final class Packing {
    private Packing() {}

    /** A list or a struct of the values, which is never NULL. */
    public static Call pack(String name, List<Expression> values, DataType type) {
        return new Call(name, new Pack(), values, type);
    }

    /** A value as a part, which is a list of one element. */
    public static Call part(Expression value) {
        return pack("list_value", List.of(value), DataType.list(value.type()));
    }

    /** The element of a list of one, or NULL for a list of none. */
    public static Call unpack(Expression list) {
        return new Call("element", new Unpack(), List.of(list), list.type().fieldType(0));
    }

    /** One row of the vectors as the parts of one value. */
    public static Bytes packRow(Vector[] values, int row, TextBuilder out) {
        out.clear();
        for (Vector value : values) {
            PartWriter.append(value, row, out);
        }
        return out.toBytes();
    }

    private record Pack() implements BatchRoutine {
        @Override
        public Kernel open(QueryContext context) {
            TextBuilder out = new TextBuilder();
            return (arguments, rowCount, result) -> {
                for (int row = 0; row < rowCount; row++) {
                    ((BytesVector) result).set(row, packRow(arguments, row, out));
                }
            };
        }

        @Override
        public boolean mayFail() {
            return false;
        }
    }

    private record Unpack() implements BatchRoutine {
        @Override
        public Kernel open(QueryContext context) {
            return (arguments, rowCount, result) -> {
                BytesVector lists = (BytesVector) arguments[0];
                for (int row = 0; row < rowCount; row++) {
                    Parts.read(lists.isNull(row) || lists.length(row) == 0 ? Parts.NULL : lists.get(row), result, row);
                }
            };
        }

        @Override
        public boolean mayFail() {
            return false;
        }

        @Override
        public boolean isStrict() {
            return true;
        }
    }
}
