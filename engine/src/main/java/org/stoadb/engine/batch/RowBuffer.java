package org.stoadb.engine.batch;

import java.util.List;
import org.stoadb.jit.Outline;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** Any number of rows copied out of batches, one vector for each column. */
public final class RowBuffer {
    private final List<DataType> types;
    private final Vector[] columns;
    private int rowCount;

    public RowBuffer(List<DataType> types) {
        this.types = types;
        this.columns = new Vector[types.size()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = Vector.of(types.get(i).form());
        }
    }

    /** Takes over vectors that are already filled. */
    public RowBuffer(List<DataType> types, Vector[] columns, int rowCount) {
        this.types = types;
        this.columns = columns;
        this.rowCount = rowCount;
    }

    public List<DataType> types() {
        return types;
    }

    public int rowCount() {
        return rowCount;
    }

    public Vector column(int index) {
        return columns[index];
    }

    /** The vectors themselves, which stay the same objects as the buffer grows. */
    public Vector[] columns() {
        return columns;
    }

    public void append(Batch batch) {
        append(batch, 0, batch.rowCount());
    }

    public void append(Batch batch, int from, int count) {
        for (int i = 0; i < columns.length; i++) {
            int column = i;
            Outline.run(() -> columns[column].append(rowCount, batch.column(column), from, count));
        }
        rowCount += count;
    }

    /** Appends the listed rows, which may come in any order. */
    public void append(Batch batch, int[] rows, int count) {
        for (int i = 0; i < columns.length; i++) {
            int column = i;
            Outline.run(() -> columns[column].append(rowCount, batch.column(column), rows, count));
        }
        rowCount += count;
    }

    /** All the rows as one batch, which may be longer than operators accept. */
    public Batch asBatch() {
        return Batch.of(rowCount, columns);
    }

    /** Empties the buffer and keeps its memory. */
    public void clear() {
        for (Vector column : columns) {
            column.reset(0);
        }
        rowCount = 0;
    }

    public long retainedBytes() {
        long bytes = 0;
        for (Vector column : columns) {
            bytes += column.retainedBytes();
        }
        return bytes;
    }
}
