package org.stoadb.engine.expression.compile;

import java.util.Arrays;
import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** The three-valued result of AND or OR. */
final class LogicEvaluator implements Evaluator {
    private final Evaluator[] operands;
    private final long decisive;
    private final Undecided undecided;
    private final LongVector result = new LongVector();

    /** The decisive value settles a row: FALSE for AND, TRUE for OR. */
    LogicEvaluator(List<Expression> operands, boolean decisive, ExpressionCompiler compiler) {
        this.operands = compiler.evaluators(operands);
        this.decisive = decisive ? 1 : 0;
        this.undecided = new Undecided(compiler.inputTypes());
    }

    @Override
    public Vector evaluate(Batch batch) {
        result.reset(batch.rowCount());
        Arrays.fill(result.values(), 0, batch.rowCount(), decisive ^ 1);
        undecided.begin(batch);
        for (int i = 0; i < operands.length && undecided.count() > 0; i++) {
            LongVector operand = (LongVector) operands[i].evaluate(undecided.view());
            boolean hasNulls = operand.nulls() != null || result.nulls() != null;
            undecided.keepPicks(hasNulls ? mergeWithNulls(operand) : merge(operand.values()));
        }
        return result;
    }

    private int merge(long[] operand) {
        int[] rows = undecided.rows();
        int[] open = undecided.picks();
        long[] values = result.values();
        int count = 0;
        for (int i = 0; i < undecided.count(); i++) {
            values[rows[i]] = operand[i];
            count += Cells.select(operand[i] ^ decisive, open, i, count);
        }
        return count;
    }

    private int mergeWithNulls(LongVector operand) {
        int[] rows = undecided.rows();
        int[] open = undecided.picks();
        boolean[] nulls = result.writableNulls();
        int count = 0;
        for (int i = 0; i < undecided.count(); i++) {
            if (!operand.isNull(i) && operand.values()[i] == decisive) {
                result.values()[rows[i]] = decisive;
                nulls[rows[i]] = false;
            } else {
                nulls[rows[i]] |= operand.isNull(i);
                open[count++] = i;
            }
        }
        return count;
    }
}
