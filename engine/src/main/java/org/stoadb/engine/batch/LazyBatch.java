package org.stoadb.engine.batch;

import java.util.List;
import org.stoadb.jit.Outline;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** A reusable batch that loads each column at most once between calls to {@link #begin}. */
public abstract class LazyBatch implements Batch {
    private final List<DataType> types;
    private final Vector[] vectors;
    private final long[] loadedIn;
    private long generation;
    private int rowCount;

    protected LazyBatch(List<DataType> types) {
        this.types = types;
        this.vectors = new Vector[types.size()];
        this.loadedIn = new long[types.size()];
    }

    /** Starts the next batch. */
    protected final void begin(int newRowCount) {
        generation++;
        rowCount = newRowCount;
    }

    /** Fills the target with the whole column. */
    protected abstract void load(int column, Vector target);

    /** Fills the target with some rows of a column that has not been loaded. */
    protected abstract void load(int column, int[] rows, int count, Vector target);

    @Override
    public final int rowCount() {
        return rowCount;
    }

    @Override
    public final Vector column(int index) {
        if (loadedIn[index] != generation) {
            Outline.run(() -> load(index));
        }
        return vectors[index];
    }

    private void load(int column) {
        if (vectors[column] == null) {
            vectors[column] = Vector.of(types.get(column).form());
        }
        load(column, vectors[column]);
        loadedIn[column] = generation;
    }

    @Override
    public final void gather(int column, int[] rows, int count, Vector target) {
        if (loadedIn[column] == generation) {
            target.gather(column(column), rows, count);
        } else {
            Outline.run(() -> load(column, rows, count, target));
        }
    }
}
