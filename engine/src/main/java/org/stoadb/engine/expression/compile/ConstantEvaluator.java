package org.stoadb.engine.expression.compile;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.vector.Vector;

/** Computes a constant when a row first reaches it, and fills a vector with it once. */
final class ConstantEvaluator implements Evaluator {
    private final Expression constant;
    private final ExpressionCompiler compiler;
    private final Vector result;
    private @Nullable Vector value;
    private int filledRows;

    ConstantEvaluator(Expression constant, ExpressionCompiler compiler) {
        this.constant = constant;
        this.compiler = compiler;
        this.result = Vector.of(constant.type().form());
    }

    @Override
    public Vector evaluate(Batch batch) {
        if (batch.rowCount() > filledRows) {
            if (value == null) {
                value = Vector.ofValues(result.form(), new Object[] {compiler.valueOf(constant)});
            }
            filledRows = Math.max(batch.rowCount(), Math.min(2 * filledRows, Batch.MAX_ROWS));
            result.gather(value, new int[filledRows], filledRows);
        }
        return result;
    }
}
