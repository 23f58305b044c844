package org.stoadb.engine.expression.compile;

import java.lang.reflect.Method;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.loop.Term;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.Bytes;
import org.stoadb.type.Int128;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Int128Vector;

/**
 * A tree of row routines as one {@link Term}, with the inputs that feed it. Constants are inputs too, so queries that
 * differ only in their literals share a loop.
 */
final class Formula {
    /** Keeps loops small enough for the JIT to inline them whole. */
    private static final int MAX_FUSED_CALLS = 10;

    private static final Set<Class<?>> PLAIN_TYPES =
            Set.of(long.class, double.class, boolean.class, Int128.class, Bytes.class);

    /** An operand that the loop reads from a vector. */
    record VectorInput(Term.Input input, Evaluator evaluator) {}

    private final ExpressionCompiler compiler;
    private final Function<Expression, Evaluator> operandEvaluators;
    private final boolean narrow;
    private final List<@Nullable Object> inputs = new ArrayList<>();
    private final List<VectorInput> vectorInputs = new ArrayList<>();
    private final Term term;
    private int fusedCalls;
    private boolean mustSkipNulls;
    private boolean alwaysNull;
    private boolean hasWideConstant;

    /** In a narrow formula, 128-bit vectors are read as longs and the routines' narrow twins are called. */
    Formula(Call call, boolean narrow, ExpressionCompiler compiler, Function<Expression, Evaluator> operandEvaluators) {
        this.compiler = compiler;
        this.operandEvaluators = operandEvaluators;
        this.narrow = narrow;
        Term result = apply(call);
        this.term = result.type() == boolean.class ? cell("toLong", result) : result;
    }

    static Term cell(String method, Term... arguments) {
        return new Term.Apply(RowRoutine.find(Cells.class, method), List.of(arguments));
    }

    Term term() {
        return term;
    }

    /** The constant inputs, with gaps for the vectors and then one for the result. */
    @Nullable
    Object[] newInputs() {
        return inputs.toArray(new Object[inputs.size() + 1]);
    }

    Term.Input resultInput(Class<?> type) {
        return new Term.Input(inputs.size(), type);
    }

    List<VectorInput> vectorInputs() {
        return vectorInputs;
    }

    /** Whether the arbitrary values under NULLs could fail or cost much. */
    boolean mustSkipNulls() {
        return mustSkipNulls;
    }

    boolean alwaysNull() {
        return alwaysNull;
    }

    /** Whether a narrow formula cannot run, because a constant that it needs as a long is not one. */
    boolean hasWideConstant() {
        return hasWideConstant;
    }

    private Term apply(Call call) {
        RowRoutine routine = (RowRoutine) call.routine();
        Method method = narrow && routine.narrow() != null ? routine.narrow() : routine.method();
        Class<?>[] parameters = method.getParameterTypes();
        fusedCalls++;
        mustSkipNulls |= routine.mayFail()
                || routine.narrow() != null
                || !method.getReturnType().isPrimitive();
        List<Term> arguments = new ArrayList<>(parameters.length);
        for (Expression operand : call.operands()) {
            Class<?> parameter = parameters[arguments.size()];
            mustSkipNulls |= !parameter.isPrimitive();
            arguments.add(adapt(operand(operand, parameter), parameter));
        }
        Iterator<Object> constants = routine.constants().iterator();
        while (arguments.size() < parameters.length) {
            arguments.add(supply(parameters[arguments.size()], constants));
        }
        return new Term.Apply(method, arguments);
    }

    private Term operand(Expression operand, Class<?> parameter) {
        if (operand.isConstant()) {
            return constant(compiler.valueOf(operand), parameter);
        }
        if (fusedCalls < MAX_FUSED_CALLS
                && !compiler.runsOnDictionary(operand)
                && compiler.lower(operand) instanceof Call call
                && canFeed(call, parameter)) {
            return apply(call);
        }
        Class<?> holder = switch (operand.type().form()) {
            case LONG -> long[].class;
            case DOUBLE -> double[].class;
            case INT128 -> narrow && parameter == long.class ? long[].class : Int128Vector.class;
            case BYTES -> BytesVector.class;
        };
        Term.Input input = input(null, holder);
        vectorInputs.add(new VectorInput(input, operandEvaluators.apply(operand)));
        return holder.isArray()
                ? new Term.Element(input)
                : cell(holder == BytesVector.class ? "readBytes" : "readInt128", input, Term.ROW);
    }

    /** Whether a call's result, which must never be null, can go straight into a parameter. */
    private static boolean canFeed(Call call, Class<?> parameter) {
        return call.routine() instanceof RowRoutine routine
                && (routine.method().getReturnType().isPrimitive() || routine.narrow() != null)
                && PLAIN_TYPES.contains(parameter);
    }

    private Term constant(@Nullable Object value, Class<?> parameter) {
        if (value == null) {
            alwaysNull = true;
        } else if (!PLAIN_TYPES.contains(parameter)) {
            return input(new Preparer(parameter).prepare((Bytes) value), parameter);
        } else if (value instanceof Int128 wide && parameter == long.class) {
            hasWideConstant |= !wide.fitsLong();
            return input(wide.low(), long.class);
        }
        return input(value, value instanceof Long ? long.class : parameter);
    }

    private Term adapt(Term argument, Class<?> parameter) {
        if (argument.type() == parameter) {
            return argument;
        } else if (parameter == long.class) {
            return cell("toLong", argument);
        } else if (parameter == boolean.class) {
            return cell("toBoolean", argument);
        } else if (parameter == Int128.class) {
            return cell("toInt128", argument);
        }
        return cell("prepare", argument, input(new Preparer(parameter), Preparer.class));
    }

    private Term supply(Class<?> parameter, Iterator<Object> constants) {
        if (parameter == TextBuilder.class) {
            return cell("clear", input(new TextBuilder(), parameter));
        } else if (parameter == ZoneId.class) {
            return input(compiler.context().settings().timeZone(), parameter);
        }
        return input(parameter == QueryContext.class ? compiler.context() : constants.next(), parameter);
    }

    private Term.Input input(@Nullable Object value, Class<?> type) {
        inputs.add(value);
        return new Term.Input(inputs.size() - 1, type);
    }
}
