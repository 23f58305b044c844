package org.stoadb.engine.batch;

import java.util.List;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** Rows of nothing but NULLs. */
public final class NullBatch extends LazyBatch {
    public NullBatch(List<DataType> types) {
        super(types);
    }

    public Batch show(int count) {
        begin(count);
        return this;
    }

    @Override
    protected void load(int column, Vector target) {
        fill(rowCount(), target);
    }

    @Override
    protected void load(int column, int[] rows, int count, Vector target) {
        fill(count, target);
    }

    private static void fill(int count, Vector target) {
        target.reset(count);
        for (int row = 0; row < count; row++) {
            target.setNull(row);
        }
    }
}
