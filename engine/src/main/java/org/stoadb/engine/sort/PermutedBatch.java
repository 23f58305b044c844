package org.stoadb.engine.sort;

import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.LazyBatch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.batch.Selection;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** Rows of a buffer in any order, gathered only for the columns that are read. */
public final class PermutedBatch extends LazyBatch {
    private final Selection shown = new Selection();
    private final Selection scratch = new Selection();
    private Batch source = Batch.of(0);
    private int[] sourceRows = {};

    public PermutedBatch(List<DataType> types) {
        super(types);
    }

    /** Shows the rows listed from {@code order[from]} onwards. */
    public Batch show(RowBuffer rows, int[] order, int from, int count) {
        source = rows.asBatch();
        sourceRows = shown.withRoomFor(count);
        System.arraycopy(order, from, sourceRows, 0, count);
        begin(count);
        return this;
    }

    @Override
    protected void load(int column, Vector target) {
        target.gather(source.column(column), sourceRows, rowCount());
    }

    @Override
    protected void load(int column, int[] rows, int count, Vector target) {
        target.gather(source.column(column), scratch.compose(sourceRows, rows, count), count);
    }
}
