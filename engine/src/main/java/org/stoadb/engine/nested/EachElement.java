package org.stoadb.engine.nested;

import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.Stability;
import org.stoadb.engine.expression.routine.BatchRoutine;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.DataType;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/**
 * Replaces each element of a list with an expression, a batch at a time.
 *
 * @param inputTypes of what the expression reads: the element, its position from 1, and the arguments after the list
 */
public record EachElement(List<DataType> inputTypes, Expression replacement) implements BatchRoutine {
    public static final int FIRST_ARGUMENT = 2;

    public EachElement(DataType elementType, Expression replacement) {
        this(List.of(elementType, DataType.BIGINT), replacement);
    }

    @Override
    public Kernel open(QueryContext context) {
        Elements elements = new Elements(context.settings().batchRows(), inputTypes.get(0));
        Evaluator evaluator = Evaluator.of(replacement, inputTypes, context);
        Vector[] inputs =
                inputTypes.stream().map(type -> Vector.of(type.form())).toArray(Vector[]::new);
        TextBuilder out = new TextBuilder();
        return (arguments, rowCount, result) -> {
            elements.start(rowCount, arguments[0]);
            long[] taken = new long[rowCount];
            out.clear();
            int row = 0;
            for (int count; (count = elements.next()) > 0; ) {
                inputs[0] = elements.values()[0];
                number(elements.rows(), count, taken, (LongVector) inputs[1]);
                for (int i = FIRST_ARGUMENT; i < inputs.length; i++) {
                    inputs[i].gather(arguments[i - 1], elements.rows(), count);
                }
                Vector replaced = evaluator.evaluate(Batch.of(count, inputs));
                for (int i = 0; i < count; i++) {
                    row = finishRows(row, elements.rows()[i], arguments[0], out, result);
                    PartWriter.append(replaced, i, out);
                }
            }
            finishRows(row, rowCount, arguments[0], out, result);
        };
    }

    private static void number(int[] rows, int count, long[] taken, LongVector positions) {
        positions.reset(count);
        for (int i = 0; i < count; i++) {
            positions.values()[i] = ++taken[rows[i]];
        }
    }

    /** Gives the first row what has been built, and any others no elements. Returns the row after them. */
    private static int finishRows(int from, int to, Vector lists, TextBuilder out, Vector result) {
        for (int row = from; row < to; row++) {
            result.setValue(row, lists.isNull(row) ? null : out.toBytes());
            out.clear();
        }
        return to;
    }

    @Override
    public boolean isStrict() {
        return inputTypes.size() == FIRST_ARGUMENT;
    }

    @Override
    public Stability stability() {
        if (!replacement.isDeterministic()) {
            return Stability.VOLATILE;
        }
        return replacement
                        .replaceColumns(column -> Literal.nullOf(column.type()))
                        .isFoldable()
                ? Stability.IMMUTABLE
                : Stability.STABLE;
    }
}
