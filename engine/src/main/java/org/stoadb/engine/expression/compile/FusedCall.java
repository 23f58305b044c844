package org.stoadb.engine.expression.compile;

import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Selector;
import org.stoadb.engine.expression.loop.Loops;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.error.SqlState;
import org.stoadb.jit.Outline;
import org.stoadb.vector.Vector;

/**
 * A call of a row routine, in one loop with the calls below it. Long decimals are computed as longs until a value
 * does not fit; that batch and all later ones then take the 128-bit loop.
 */
final class FusedCall implements Evaluator, Selector {
    private final Call call;
    private final ExpressionCompiler compiler;
    private final Vector result;
    private final IdentityHashMap<Expression, Evaluator> operandEvaluators = new IdentityHashMap<>();
    private boolean narrow = true;

    /** Made for the first batch, because a constant that fails must do so only if a row reaches it. */
    private @Nullable FormulaLoop loop;

    FusedCall(Call call, ExpressionCompiler compiler) {
        this.call = call;
        this.compiler = compiler;
        this.result = Vector.of(call.type().form());
    }

    /** Whether {@link #select} can be used: a function that may return NULL must be evaluated instead. */
    static boolean canSelect(Call call) {
        return call.routine() instanceof RowRoutine routine
                && routine.method().getReturnType().isPrimitive();
    }

    @Override
    public Vector evaluate(Batch batch) {
        if (batch.rowCount() > 0) {
            try {
                loadedLoop(batch).evaluate(result, batch.rowCount());
            } catch (ArithmeticException overflow) {
                widen(overflow);
                return evaluate(batch);
            }
        }
        return result;
    }

    @Override
    public int select(Batch batch, int[] rows) {
        try {
            return batch.rowCount() == 0 ? 0 : loadedLoop(batch).select(rows, result, batch.rowCount());
        } catch (ArithmeticException overflow) {
            widen(overflow);
            return select(batch, rows);
        }
    }

    /** The value of a call whose operands are all constant. */
    @Nullable
    Object constantValue() {
        Formula formula = new Formula(call, false, compiler, this::operandEvaluator);
        return formula.alwaysNull() ? null : Cells.held(Loops.interpret(formula.term(), formula.newInputs()));
    }

    private FormulaLoop loadedLoop(Batch batch) {
        while (true) {
            if (loop == null) {
                loop = Outline.get(() -> new FormulaLoop(new Formula(call, narrow, compiler, this::operandEvaluator)));
            }
            if (loop.load(batch)) {
                return loop;
            }
            narrow = false;
            loop = null;
        }
    }

    private void widen(ArithmeticException overflow) {
        if (!narrow) {
            throw SqlState.OUT_OF_RANGE.error("the result of " + call.name() + " is out of range", overflow);
        }
        narrow = false;
        loop = null;
    }

    private Evaluator operandEvaluator(Expression operand) {
        return operandEvaluators.computeIfAbsent(operand, compiler::evaluator);
    }
}
