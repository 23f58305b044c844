package org.stoadb.engine.scan;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.SelectedBatch;
import org.stoadb.engine.batch.Selection;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Selector;
import org.stoadb.engine.pipeline.Cursor;
import org.stoadb.engine.pipeline.Operator;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;

/** Keeps the rows for which a condition is TRUE. */
public final class FilterCursor extends Operator {
    private final Selector condition;
    private final SelectedBatch output;
    private final Selection passed = new Selection();

    private FilterCursor(Cursor input, Selector condition, SelectedBatch output) {
        super(input);
        this.condition = condition;
        this.output = output;
    }

    public static Pipeline filter(Pipeline rows, Expression condition, QueryContext context) {
        return rows.through(
                rows.types(),
                input -> new FilterCursor(
                        input, Selector.of(condition, rows.types(), context), new SelectedBatch(rows.types())));
    }

    @Override
    public @Nullable Batch next() {
        for (Batch batch; (batch = input.next()) != null; ) {
            int[] rows = passed.withRoomFor(batch.rowCount());
            int count = condition.select(batch, rows);
            if (count > 0) {
                return output.narrow(batch, rows, count);
            }
        }
        return null;
    }
}
