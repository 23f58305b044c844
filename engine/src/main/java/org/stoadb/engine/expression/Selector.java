package org.stoadb.engine.expression;

import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.compile.ExpressionCompiler;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.type.DataType;

/** Finds the rows of batches for which a condition is TRUE. One thread uses it at a time. */
public interface Selector {
    /** Writes their numbers in ascending order, and returns how many there are. The array has room for every row. */
    int select(Batch batch, int[] rows);

    static Selector of(Expression condition, List<DataType> inputTypes, QueryContext context) {
        return new ExpressionCompiler(inputTypes, context).selector(condition);
    }
}
