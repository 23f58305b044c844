package org.stoadb.engine.expression.compile;

import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.Selection;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Selector;
import org.stoadb.vector.LongVector;

/** Selects the rows in which a BOOLEAN value is the wanted one. */
record ValueSelector(Evaluator condition, boolean wanted) implements Selector {
    @Override
    public int select(Batch batch, int[] rows) {
        LongVector truth = (LongVector) condition.evaluate(batch);
        int count = select(truth.values(), wanted ? 0 : 1, batch.rowCount(), rows);
        return Selection.dropNulls(truth, rows, count);
    }

    private static int select(long[] values, long flip, int rowCount, int[] rows) {
        int count = 0;
        for (int row = 0; row < rowCount; row++) {
            count += Cells.select(values[row] ^ flip, rows, row, count);
        }
        return count;
    }
}
