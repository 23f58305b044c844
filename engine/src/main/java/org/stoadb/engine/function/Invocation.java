package org.stoadb.engine.function;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.routine.Routine;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;

/** A call on its way to being bound: the function's own name, and the arguments as its signature converted them. */
public record Invocation(String name, List<Expression> arguments) {
    public Expression argument(int index) {
        return arguments.get(index);
    }

    public DataType type(int index) {
        return arguments.get(index).type();
    }

    public int size() {
        return arguments.size();
    }

    /** The boxed value of an argument that decides the result's type, and so must be known when planning. */
    public @Nullable Object constant(int index) {
        if (Evaluator.fold(argument(index)) instanceof Literal literal) {
            return literal.value();
        }
        throw SqlState.INVALID_ARGUMENT.error("argument " + (index + 1) + " of " + name + " must be a constant");
    }

    /** The call of a routine on all the arguments. */
    public Call call(Routine routine, DataType type) {
        return new Call(name, routine, arguments, type);
    }

    /** The same call with each argument cast to one type. */
    public Invocation castTo(DataType type) {
        return new Invocation(
                name,
                arguments.stream()
                        .map(argument -> Expressions.cast(argument, type))
                        .toList());
    }

    /** The same call with other arguments. */
    public Invocation with(Expression... newArguments) {
        return new Invocation(name, List.of(newArguments));
    }
}
