package org.stoadb.engine.batch;

import org.stoadb.vector.Vector;

/** The columns of one batch followed by those of another of the same length. */
public record SideBySide(Batch left, int leftWidth, Batch right) implements Batch {
    @Override
    public int rowCount() {
        return left.rowCount();
    }

    @Override
    public Vector column(int index) {
        return index < leftWidth ? left.column(index) : right.column(index - leftWidth);
    }

    @Override
    public void gather(int column, int[] rows, int count, Vector target) {
        if (column < leftWidth) {
            left.gather(column, rows, count, target);
        } else {
            right.gather(column - leftWidth, rows, count, target);
        }
    }
}
