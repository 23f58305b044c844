package org.stoadb.engine.function.text;

import static org.stoadb.type.DataType.VARCHAR;

import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.routine.BatchRoutine;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.Bytes;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

/** Joining texts. Values of other types are cast to text first. */
public final class Concatenation {
    private Concatenation() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Text", Concatenation.class);
        section.define("x || y", "Both as one text, or NULL if either is.")
                .total("VARCHAR, VARCHAR -> VARCHAR", "join")
                .total("VARBINARY, VARBINARY -> VARBINARY", "join")
                .binder("ANY, ANY -> VARCHAR", "bindOperator")
                .example("'a' || 1", "a1");
        section.define("concat(value, ...)", "All the values as one text, leaving out NULLs.")
                .binder("ANY, ANY... -> VARCHAR", "bindConcat")
                .example("concat('a', NULL, 1)", "a1");
        section.define(
                        "concat_ws(separator, value, ...)",
                        "The values that are not NULL, with a separator between them.")
                .binder("VARCHAR, ANY, ANY... -> VARCHAR", "bindSeparated")
                .example("concat_ws('-', 'a', NULL, 1)", "a-1");
    }

    public static Bytes join(Bytes left, Bytes right, TextBuilder out) {
        return out.append(left).append(right).toBytes();
    }

    public static Expression bindOperator(Invocation call) {
        return call.castTo(VARCHAR).call(RowRoutine.of(Concatenation.class, "join"), VARCHAR);
    }

    public static Expression bindConcat(Invocation call) {
        return call.castTo(VARCHAR).call(new Joining(false), VARCHAR);
    }

    public static Expression bindSeparated(Invocation call) {
        return call.castTo(VARCHAR).call(new Joining(true), VARCHAR);
    }

    /** If it is separated, the first argument is the separator. */
    private record Joining(boolean separated) implements BatchRoutine {
        @Override
        public Kernel open(QueryContext context) {
            TextBuilder out = new TextBuilder();
            return (arguments, rowCount, result) -> {
                for (int row = 0; row < rowCount; row++) {
                    if (separated && arguments[0].isNull(row)) {
                        result.setNull(row);
                    } else {
                        ((BytesVector) result).set(row, joinRow(arguments, row, out.clear()));
                    }
                }
            };
        }

        @Override
        public boolean mayFail() {
            return false;
        }

        private Bytes joinRow(Vector[] arguments, int row, TextBuilder out) {
            boolean first = true;
            for (int i = separated ? 1 : 0; i < arguments.length; i++) {
                if (!arguments[i].isNull(row)) {
                    if (separated && !first) {
                        out.append(((BytesVector) arguments[0]).get(row));
                    }
                    out.append(((BytesVector) arguments[i]).get(row));
                    first = false;
                }
            }
            return out.toBytes();
        }
    }
}
