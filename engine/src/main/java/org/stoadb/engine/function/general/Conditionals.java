package org.stoadb.engine.function.general;

import java.util.List;
import org.stoadb.engine.cast.Coercion;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Case;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.routine.BatchRoutine;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** Functions that choose among values of any type. */
public final class Conditionals {
    private Conditionals() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Choices", Conditionals.class);
        section.define(
                        "coalesce(value, ...)",
                        "The first value that is not NULL. Later ones are not computed.",
                        "ifnull",
                        "nvl")
                .binder("ANY, ANY... -> ANY", "bindCoalesce")
                .example("coalesce(NULL, 2, 3)", "2");
        section.define("nullif(value, other)", "NULL if they are equal, else the value.")
                .binder("ANY, ANY -> ANY", "bindNullIf")
                .example("nullif(1, 1)", "NULL");
        section.define("if(condition, then, else)", "A CASE with one branch.", "iif")
                .binder("BOOLEAN, ANY, ANY -> ANY", "bindIf")
                .example("iif(1 < 2, 'yes', 'no')", "yes");
        section.define("greatest(value, ...)", "The greatest value that is not NULL.")
                .binder("ANY, ANY... -> ANY", "bindExtreme", 1)
                .example("greatest(1, NULL, 3)", "3");
        section.define("least(value, ...)", "The least value that is not NULL.")
                .binder("ANY, ANY... -> ANY", "bindExtreme", -1)
                .example("least('b', 'a')", "a");
        section.define("typeof(value)", "The name of the value's type.")
                .binder("ANY -> VARCHAR", "bindTypeOf")
                .example("typeof(1.5)", "DECIMAL(2,1)");
        section.define("error(message)", "Raises an error for any row that reaches it.")
                .unstable("VARCHAR -> NULL", "error")
                .example("CASE WHEN 1 > 2 THEN error('impossible') ELSE 0 END", "0");
    }

    public static Expression bindCoalesce(Invocation call) {
        return Expressions.coalesce(call.arguments());
    }

    public static Expression bindIf(Invocation call) {
        return Expressions.caseOf(call.arguments());
    }

    public static Expression bindTypeOf(Invocation call) {
        return Literal.of(call.type(0).toString());
    }

    public static Expression bindNullIf(Invocation call) {
        Expression value = call.argument(0);
        Expression equality = Expressions.compare(Comparison.Operator.EQUAL, value, call.argument(1));
        // Unlike the CASE, the routine computes the value once, which matters if it is random.
        return equality.operands().get(0).equals(value)
                ? new Call(call.name(), new NullIf(), equality.operands(), value.type())
                : new Case(List.of(new Case.Branch(equality, Literal.nullOf(value.type()))), value);
    }

    public static Expression bindExtreme(Invocation call, int direction) {
        DataType type = Coercion.commonType(call.arguments());
        return call.castTo(type).call(new Extreme(direction), type);
    }

    @SuppressWarnings("DoNotCallSuggester") // Throwing is its job.
    public static long error(Bytes message) {
        throw SqlState.INVALID_ARGUMENT.error(message.toString());
    }

    private record NullIf() implements BatchRoutine {
        @Override
        public Kernel open(QueryContext context) {
            return (arguments, rowCount, result) -> {
                Vector value = arguments[0];
                Vector other = arguments[1];
                result.slice(value, 0, rowCount);
                for (int row = 0; row < rowCount; row++) {
                    if (!value.isNull(row) && !other.isNull(row) && value.compare(row, other, row) == 0) {
                        result.setNull(row);
                    }
                }
            };
        }

        @Override
        public boolean mayFail() {
            return false;
        }
    }

    /** The direction is 1 for the greatest and -1 for the least. */
    private record Extreme(int direction) implements BatchRoutine {
        @Override
        public Kernel open(QueryContext context) {
            return (arguments, rowCount, result) -> {
                for (int row = 0; row < rowCount; row++) {
                    result.setFrom(row, best(arguments, row), row);
                }
            };
        }

        @Override
        public boolean mayFail() {
            return false;
        }

        private Vector best(Vector[] arguments, int row) {
            Vector best = arguments[0];
            for (int i = 1; i < arguments.length; i++) {
                Vector next = arguments[i];
                if (!next.isNull(row) && (best.isNull(row) || next.compare(row, best, row) * direction > 0)) {
                    best = next;
                }
            }
            return best;
        }
    }
}
