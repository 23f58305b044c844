package org.stoadb.engine.expression.compile;

import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.routine.BatchRoutine;
import org.stoadb.vector.Vector;

/** A call of a routine that takes whole vectors. */
final class BatchCall implements Evaluator {
    private final BatchRoutine.Kernel kernel;
    private final Evaluator[] operands;
    private final Vector[] arguments;
    private final Vector result;

    BatchCall(Call call, ExpressionCompiler compiler) {
        this.kernel = ((BatchRoutine) call.routine()).open(compiler.context());
        this.operands = compiler.evaluators(call.operands());
        this.arguments = new Vector[operands.length];
        this.result = Vector.of(call.type().form());
    }

    @Override
    public Vector evaluate(Batch batch) {
        result.reset(batch.rowCount());
        if (batch.rowCount() > 0) {
            for (int i = 0; i < operands.length; i++) {
                arguments[i] = operands[i].evaluate(batch);
            }
            kernel.apply(arguments, batch.rowCount(), result);
        }
        return result;
    }
}
