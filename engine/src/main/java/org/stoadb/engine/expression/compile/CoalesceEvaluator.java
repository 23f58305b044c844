package org.stoadb.engine.expression.compile;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.Coalesce;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.vector.Vector;

/** Evaluates each operand of a COALESCE for the rows that are still NULL. */
final class CoalesceEvaluator implements Evaluator {
    private final Evaluator[] operands;
    private final Undecided missing;
    private final Patchwork patchwork;

    CoalesceEvaluator(Coalesce expression, ExpressionCompiler compiler) {
        this.operands = compiler.evaluators(expression.operands());
        this.missing = new Undecided(compiler.inputTypes());
        this.patchwork = new Patchwork(expression.type().form());
    }

    @Override
    public Vector evaluate(Batch batch) {
        missing.begin(batch);
        patchwork.begin(batch.rowCount());
        for (int i = 0; i < operands.length; i++) {
            Vector piece = operands[i].evaluate(missing.view());
            int nullCount = listNulls(piece.nulls(), missing.count(), missing.picks());
            if (nullCount == 0 && missing.count() == batch.rowCount()) {
                return piece;
            }
            patchwork.add(piece, missing.rows(), missing.count());
            if (nullCount == 0) {
                break;
            }
            missing.keepPicks(nullCount);
        }
        return patchwork.finish(batch.rowCount());
    }

    private static int listNulls(boolean @Nullable [] nulls, int rowCount, int[] rows) {
        int count = 0;
        if (nulls != null) {
            for (int row = 0; row < rowCount; row++) {
                rows[count] = row;
                count += nulls[row] ? 1 : 0;
            }
        }
        return count;
    }
}
