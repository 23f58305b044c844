package org.stoadb.engine.nested;

import java.util.Arrays;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

/** Reads the elements of several vectors of lists side by side, a batch at a time, padding with NULL. */
public final class Elements {
    private final Vector[] values;
    private final int[] offsets;
    private final int[] rows;
    private Vector[] lists = {};
    private int rowCount;
    private int row;

    public Elements(int batchRows, DataType... elementTypes) {
        values = new Vector[elementTypes.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = Vector.of(elementTypes[i].form());
        }
        offsets = new int[values.length];
        rows = new int[batchRows];
    }

    /** Starts on a vector of lists for each element type. */
    public void start(int newRowCount, Vector... newLists) {
        lists = newLists;
        rowCount = newRowCount;
        row = 0;
        Arrays.fill(offsets, 0);
    }

    /** Reads the next batch of elements, and returns how many there are: none at the end. */
    public int next() {
        for (Vector vector : values) {
            vector.reset(rows.length);
        }
        int count = 0;
        while (row < rowCount && count < rows.length) {
            if (rowHasMore()) {
                readElements(count);
                rows[count++] = row;
            } else {
                Arrays.fill(offsets, 0);
                row++;
            }
        }
        return count;
    }

    /** A vector of the batch's elements for each vector of lists. */
    public Vector[] values() {
        return values;
    }

    /** The row whose lists each element came from. */
    public int[] rows() {
        return rows;
    }

    private boolean rowHasMore() {
        for (int i = 0; i < lists.length; i++) {
            if (hasMore(i)) {
                return true;
            }
        }
        return false;
    }

    private boolean hasMore(int i) {
        return !lists[i].isNull(row) && offsets[i] < ((BytesVector) lists[i]).length(row);
    }

    private void readElements(int at) {
        for (int i = 0; i < lists.length; i++) {
            if (hasMore(i)) {
                Bytes list = ((BytesVector) lists[i]).get(row);
                int end = Parts.end(list, offsets[i]);
                Parts.read(list.slice(offsets[i], end), values[i], at);
                offsets[i] = end;
            } else {
                values[i].setNull(at);
            }
        }
    }
}
