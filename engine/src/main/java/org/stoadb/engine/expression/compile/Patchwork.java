package org.stoadb.engine.expression.compile;

import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.type.Form;
import org.stoadb.vector.Vector;

/** Puts a vector together from pieces, each of which holds the values of some rows. */
final class Patchwork {
    private final Vector pieces;
    private final Vector result;
    private int[] places = {};
    private int used;

    Patchwork(Form form) {
        this.pieces = Vector.of(form);
        this.result = Vector.of(form);
    }

    void begin(int rowCount) {
        pieces.reset(rowCount);
        used = 0;
        if (places.length < rowCount) {
            places = new int[rowCount];
        }
    }

    /** Gives {@code rows[i]} the piece's value {@code i}, in place of any that it had. */
    void add(Vector piece, int[] rows, int count) {
        pieces.append(used, piece, 0, count);
        for (int i = 0; i < count; i++) {
            places[rows[i]] = used + i;
        }
        used += count;
    }

    /** Gives all the listed rows the piece's first value. */
    void addConstant(Vector piece, int[] rows, int count) {
        pieces.append(used, piece, 0, 1);
        for (int i = 0; i < count; i++) {
            places[rows[i]] = used;
        }
        used++;
    }

    Vector finish(int rowCount) {
        result.gather(pieces, places, rowCount);
        return result;
    }

    /** Evaluates the listed rows, which the batch shows, and adds them. */
    void add(Evaluator evaluator, Batch batch, int[] rows) {
        if (evaluator instanceof ConstantEvaluator) {
            addConstant(evaluator.evaluate(ExpressionCompiler.ONE_ROW), rows, batch.rowCount());
        } else {
            add(evaluator.evaluate(batch), rows, batch.rowCount());
        }
    }
}
