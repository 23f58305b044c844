package org.stoadb.engine.expression;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** Computes an expression for the rows of batches. One thread uses it at a time. */
@SuppressWarnings("DoNotCallSuggester")
public interface Evaluator {
    /** Returns a value for each row. The vector is only to be read, and only until the batch changes or the next call. */
    Vector evaluate(Batch batch);

    static Evaluator of(Expression expression, List<DataType> inputTypes, QueryContext context) {
        throw new UnsupportedOperationException();
    }

    /**
     * Returns a function from a batch to a batch with a column for each expression, valid until the next call. Columns
     * are computed when first asked for, and what they have in common is computed once.
     */
    static UnaryOperator<Batch> ofAll(List<Expression> expressions, List<DataType> inputTypes, QueryContext context) {
        throw new UnsupportedOperationException();
    }

    /** The boxed value of an expression that reads no columns. */
    static @Nullable Object constant(Expression expression, QueryContext context) {
        throw new UnsupportedOperationException();
    }

    /** The literal that a {@linkplain Expression#isFoldable foldable} expression equals, unless it fails; else itself. */
    static Expression fold(Expression expression) {
        throw new UnsupportedOperationException();
    }
}
