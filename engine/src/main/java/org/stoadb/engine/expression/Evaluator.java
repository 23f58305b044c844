package org.stoadb.engine.expression;

import java.time.ZoneOffset;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.compile.ExpressionCompiler;
import org.stoadb.engine.expression.compile.Projection;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.error.StoaException;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** Computes an expression for the rows of batches. One thread uses it at a time. */
public interface Evaluator {
    /** Returns a value for each row. The vector is only to be read, and only until the batch changes or the next call. */
    Vector evaluate(Batch batch);

    static Evaluator of(Expression expression, List<DataType> inputTypes, QueryContext context) {
        return new ExpressionCompiler(inputTypes, context).evaluator(expression);
    }

    /**
     * Returns a function from a batch to a batch with a column for each expression, valid until the next call. Columns
     * are computed when first asked for, and what they have in common is computed once.
     */
    static UnaryOperator<Batch> ofAll(List<Expression> expressions, List<DataType> inputTypes, QueryContext context) {
        return new Projection(expressions, inputTypes, context);
    }

    /** The boxed value of an expression that reads no columns. */
    static @Nullable Object constant(Expression expression, QueryContext context) {
        return new ExpressionCompiler(List.of(), context).valueOf(expression);
    }

    /** The literal that a {@linkplain Expression#isFoldable foldable} expression equals, unless it fails; else itself. */
    static Expression fold(Expression expression) {
        if (expression instanceof Literal || !expression.isFoldable()) {
            return expression;
        }
        try {
            return new Literal(ExpressionCompiler.forConstants(ZoneOffset.UTC).valueOf(expression), expression.type());
        } catch (StoaException failure) {
            // The error belongs to the rows that reach the expression, and there may be none.
            return expression;
        }
    }
}
