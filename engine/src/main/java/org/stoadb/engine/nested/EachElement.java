package org.stoadb.engine.nested;

import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.routine.BatchRoutine;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** Replaces each element of a list with an expression of it, which reads it as column 0, a batch at a time. */
public record EachElement(DataType elementType, Expression replacement) implements BatchRoutine {
    @Override
    public Kernel open(QueryContext context) {
        Elements elements = new Elements(context.settings().batchRows(), elementType);
        Evaluator evaluator = Evaluator.of(replacement, List.of(elementType), context);
        TextBuilder out = new TextBuilder();
        return (arguments, rowCount, result) -> {
            elements.start(rowCount, arguments);
            out.clear();
            int row = 0;
            for (int count; (count = elements.next()) > 0; ) {
                Vector replaced = evaluator.evaluate(Batch.of(count, elements.values()));
                for (int i = 0; i < count; i++) {
                    row = finishRows(row, elements.rows()[i], arguments[0], out, result);
                    PartWriter.append(replaced, i, out);
                }
            }
            finishRows(row, rowCount, arguments[0], out, result);
        };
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
        return true;
    }
}
