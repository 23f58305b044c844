package org.stoadb.engine.function.text;

import static org.stoadb.type.DataType.BOOLEAN;
import static org.stoadb.type.DataType.VARBINARY;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.routine.BatchRoutine;
import org.stoadb.engine.expression.routine.Nulls;
import org.stoadb.engine.expression.routine.Routine;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.type.Bytes;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** The LIKE operators. */
public final class Like {
    private static final String SIGNATURE = "VARCHAR, VARCHAR, VARCHAR? -> BOOLEAN";

    private Like() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Patterns", Like.class);
        section.define(
                        "like(text, pattern, escape)",
                        "`text LIKE pattern [ESCAPE escape]`: `%` stands for any text and `_` for one code point. There is no escape unless one is given.",
                        "like_escape")
                .binder(SIGNATURE, "bind")
                .example("'stoa' LIKE 's%_a'", "true");
        section.define("ilike(text, pattern, escape)", "`text ILIKE pattern`, which ignores case.", "ilike_escape")
                .binder(SIGNATURE, "bind")
                .example("'Stoa' ILIKE 'st%'", "true");
    }

    public static Expression bind(Invocation call) {
        Expression text = call.argument(0);
        Expression pattern = call.argument(1);
        if (call.size() == 3) {
            pattern = RowRoutine.of(LikePattern.class, "withEscape")
                    .failing()
                    .call("escape", VARBINARY, pattern, call.argument(2));
        }
        if (call.name().equals("ilike")) {
            text = Expressions.call("lower", text);
            pattern = RowRoutine.of(LikePattern.class, "inLowerCase").call("lower", pattern.type(), pattern);
        }
        Routine routine = pattern.isConstant() ? new BatchSearch() : RowRoutine.of(Like.class, "matches");
        return new Call("like", routine, List.of(text, Evaluator.fold(pattern)), BOOLEAN);
    }

    public static boolean matches(Bytes text, LikePattern pattern) {
        return pattern.matches(text);
    }

    /** LIKE with a constant pattern. */
    private record BatchSearch() implements BatchRoutine {
        @Override
        public Kernel open(QueryContext context) {
            return new Kernel() {
                private @Nullable LikeKernel kernel;

                @Override
                public void apply(Vector[] arguments, int rowCount, Vector result) {
                    if (arguments[1].isNull(0)) {
                        Nulls.fill(result, rowCount);
                        return;
                    } else if (kernel == null) {
                        kernel = new LikeKernel(LikePattern.of(((BytesVector) arguments[1]).get(0)));
                    }
                    kernel.match((BytesVector) arguments[0], rowCount, ((LongVector) result).values());
                    Nulls.add(arguments[0], result, rowCount);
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
