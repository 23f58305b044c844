package org.stoadb.engine.expression.compile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.And;
import org.stoadb.engine.expression.Case;
import org.stoadb.engine.expression.Coalesce;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Or;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.jit.Outline;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/**
 * Shows each batch through a list of expressions. A part that occurs more than once becomes a hidden column after the
 * input's, so that it is computed once.
 */
public final class Projection implements UnaryOperator<Batch> {
    private final int inputWidth;
    private final List<Expression> computed = new ArrayList<>();
    private final Map<Expression, Integer> occurrences = new HashMap<>();
    private final Map<Expression, Column> shared = new HashMap<>();

    /** For each output, its column of the extended batch. */
    private final int[] outputColumns;

    private final Evaluator[] evaluators;
    private final @Nullable Vector[] vectors;
    private final Batch extended = new View(null);
    private final Batch output;
    private Batch input = Batch.of(0);

    public Projection(List<Expression> expressions, List<DataType> inputTypes, QueryContext context) {
        this.inputWidth = inputTypes.size();
        expressions.forEach(this::countParts);
        this.outputColumns = new int[expressions.size()];
        for (int i = 0; i < outputColumns.length; i++) {
            Expression expression = shareParts(expressions.get(i));
            outputColumns[i] = (expression instanceof Column column ? column : addColumn(expression)).index();
        }
        List<DataType> types = new ArrayList<>(inputTypes);
        computed.forEach(expression -> types.add(expression.type()));
        this.evaluators = new ExpressionCompiler(types, context).evaluators(computed);
        this.vectors = new Vector[evaluators.length];
        this.output = new View(outputColumns);
    }

    @Override
    public Batch apply(Batch batch) {
        input = batch;
        Arrays.fill(vectors, null);
        return output;
    }

    private void countParts(Expression part) {
        boolean shareable = !(part instanceof Column) && !part.isConstant();
        if (shareable && occurrences.merge(part, 1, Integer::sum) == 1 && !isGuard(part)) {
            part.operands().forEach(this::countParts);
        }
    }

    private Expression shareParts(Expression part) {
        if (part instanceof Column || part.isConstant()) {
            return part;
        }
        Column column = shared.get(part);
        if (column != null) {
            return column;
        }
        Expression rewritten = isGuard(part) ? part : part.mapOperands(this::shareParts);
        if (occurrences.getOrDefault(part, 0) < 2 || !part.isDeterministic()) {
            return rewritten;
        }
        column = addColumn(rewritten);
        shared.put(part, column);
        return column;
    }

    /** A hidden column is computed for all rows, which a guarded operand must not be. */
    private static boolean isGuard(Expression part) {
        return part instanceof Case || part instanceof Coalesce || part instanceof And || part instanceof Or;
    }

    private Column addColumn(Expression expression) {
        computed.add(expression);
        return new Column(inputWidth + computed.size() - 1, expression.type());
    }

    /** The extended batch, or some of its columns. */
    private final class View implements Batch {
        private final int @Nullable [] columns;

        View(int @Nullable [] columns) {
            this.columns = columns;
        }

        @Override
        public int rowCount() {
            return input.rowCount();
        }

        @Override
        public Vector column(int index) {
            int column = resolve(index);
            if (column < inputWidth) {
                return input.column(column);
            }
            Vector vector = vectors[column - inputWidth];
            if (vector == null) {
                vector = Outline.get(() -> evaluators[column - inputWidth].evaluate(extended));
                vectors[column - inputWidth] = vector;
            }
            return vector;
        }

        @Override
        public void gather(int index, int[] rows, int count, Vector target) {
            if (resolve(index) < inputWidth) {
                input.gather(resolve(index), rows, count, target);
            } else {
                target.gather(column(index), rows, count);
            }
        }

        private int resolve(int index) {
            return columns == null ? index : columns[index];
        }
    }
}
