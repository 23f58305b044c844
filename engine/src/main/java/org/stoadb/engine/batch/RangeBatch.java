package org.stoadb.engine.batch;

import org.stoadb.vector.Vector;

/** Consecutive rows of a {@link RowBuffer}. */
public final class RangeBatch extends LazyBatch {
    private final RowBuffer source;
    private final Selection scratch = new Selection();
    private int firstRow;

    public RangeBatch(RowBuffer source) {
        super(source.types());
        this.source = source;
    }

    public Batch show(int from, int count) {
        firstRow = from;
        begin(count);
        return this;
    }

    @Override
    protected void load(int column, Vector target) {
        target.slice(source.column(column), firstRow, rowCount());
    }

    @Override
    protected void load(int column, int[] rows, int count, Vector target) {
        target.gather(source.column(column), scratch.shift(firstRow, rows, count), count);
    }
}
