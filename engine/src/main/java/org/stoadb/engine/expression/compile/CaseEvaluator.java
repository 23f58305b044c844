package org.stoadb.engine.expression.compile;

import java.util.ArrayList;
import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.SelectedBatch;
import org.stoadb.engine.expression.Case;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Selector;
import org.stoadb.vector.Vector;

/** Evaluates each branch of a CASE for the rows that take it. */
final class CaseEvaluator implements Evaluator {
    private final List<Selector> conditions = new ArrayList<>();
    private final List<Evaluator> results = new ArrayList<>();
    private final Evaluator otherwise;
    private final Undecided undecided;
    private final SelectedBatch taken;
    private final Patchwork patchwork;

    CaseEvaluator(Case expression, ExpressionCompiler compiler) {
        for (Case.Branch branch : expression.branches()) {
            conditions.add(compiler.selector(branch.condition()));
            results.add(compiler.evaluator(branch.result()));
        }
        this.otherwise = compiler.evaluator(expression.otherwise());
        this.undecided = new Undecided(compiler.inputTypes());
        this.taken = new SelectedBatch(compiler.inputTypes());
        this.patchwork = new Patchwork(expression.type().form());
    }

    @Override
    public Vector evaluate(Batch batch) {
        int rowCount = batch.rowCount();
        undecided.begin(batch);
        patchwork.begin(rowCount);
        for (int i = 0; i < conditions.size() && undecided.count() > 0; i++) {
            int[] rows = undecided.picks();
            int count = conditions.get(i).select(undecided.view(), rows);
            if (count == rowCount) {
                return results.get(i).evaluate(batch);
            } else if (count > 0) {
                undecided.dropPicks(count);
                patchwork.add(results.get(i), taken.show(batch, rows, count), rows);
            }
        }
        if (undecided.count() == rowCount) {
            return otherwise.evaluate(batch);
        } else if (undecided.count() > 0) {
            patchwork.add(otherwise, undecided.view(), undecided.rows());
        }
        return patchwork.finish(rowCount);
    }
}
