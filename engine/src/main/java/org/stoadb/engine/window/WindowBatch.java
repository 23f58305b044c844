package org.stoadb.engine.window;

import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.LazyBatch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.vector.Vector;

/** Consecutive rows of a block, with the results of the calls. */
final class WindowBatch extends LazyBatch {
    private final int inputWidth;
    private Batch rows = Batch.of(0);
    private List<WindowColumn> results = List.of();
    private int firstRow;

    WindowBatch(Window window) {
        super(window.types());
        this.inputWidth = window.input().types().size();
    }

    /** Turns to another block, which ends the use of any earlier reader. */
    Ranges.Reader reader(RowBuffer sorted, List<WindowColumn> columns) {
        rows = sorted.asBatch();
        results = columns;
        return (from, count) -> {
            firstRow = from;
            begin(count);
            return this;
        };
    }

    @Override
    protected void load(int column, Vector target) {
        if (column < inputWidth) {
            target.slice(rows.column(column), firstRow, rowCount());
        } else {
            results.get(column - inputWidth).compute(firstRow, rowCount(), target);
        }
    }

    @Override
    protected void load(int column, int[] selected, int count, Vector target) {
        target.gather(column(column), selected, count);
    }
}
