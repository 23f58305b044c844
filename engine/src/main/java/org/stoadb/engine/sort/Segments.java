package org.stoadb.engine.sort;

import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** The stretches of sorted rows that have equal keys, numbered from 0. */
public final class Segments {
    private final int[] segmentOfRow;
    private final int[] starts;

    /** Takes over an array with 1 for each row but the first that starts a segment. */
    private Segments(int[] marks) {
        int segment = 0;
        for (int row = 0; row < marks.length; row++) {
            segment += marks[row];
            marks[row] = segment;
        }
        this.segmentOfRow = marks;
        this.starts = new int[marks.length == 0 ? 1 : segment + 2];
        for (int row = 0; row < marks.length; row++) {
            starts[marks[row] + 1] = row + 1;
        }
    }

    public static Segments of(Batch rows, List<SortKey> keys) {
        return new Segments(markChanges(rows, keys, new int[rows.rowCount()]));
    }

    /** These segments, divided further wherever one of the keys changes. */
    public Segments split(Batch rows, List<SortKey> keys) {
        int[] marks = new int[rows.rowCount()];
        for (int segment = 1; segment < count(); segment++) {
            marks[starts[segment]] = 1;
        }
        return new Segments(markChanges(rows, keys, marks));
    }

    public int count() {
        return starts.length - 1;
    }

    public int at(int row) {
        return segmentOfRow[row];
    }

    /** The first row of a segment; for {@link #count}, the end of the rows. */
    public int start(int segment) {
        return starts[segment];
    }

    public int startAround(int row) {
        return starts[segmentOfRow[row]];
    }

    public int endAround(int row) {
        return starts[segmentOfRow[row] + 1];
    }

    public long retainedBytes() {
        return (long) Integer.BYTES * segmentOfRow.length + (long) Integer.BYTES * starts.length;
    }

    private static int[] markChanges(Batch rows, List<SortKey> keys, int[] marks) {
        for (SortKey key : keys) {
            Vector values = rows.column(key.column());
            boolean hasNulls = values.nulls() != null;
            if (!hasNulls && values instanceof LongVector longs) {
                markChanges(longs.values(), marks);
            } else if (!hasNulls && values instanceof BytesVector text && text.dictionary() != null) {
                markChanges(text.codes(), marks);
            } else if (!hasNulls && values instanceof DoubleVector doubles) {
                markChanges(doubles.values(), marks);
            } else {
                for (int row = 1; row < marks.length; row++) {
                    marks[row] |= key.compare(values, row - 1, values, row) == 0 ? 0 : 1;
                }
            }
        }
        return marks;
    }

    private static void markChanges(long[] values, int[] marks) {
        for (int row = 1; row < marks.length; row++) {
            marks[row] |= values[row - 1] == values[row] ? 0 : 1;
        }
    }

    private static void markChanges(double[] values, int[] marks) {
        for (int row = 1; row < marks.length; row++) {
            boolean bothNaN = Double.isNaN(values[row - 1]) && Double.isNaN(values[row]);
            marks[row] |= values[row - 1] == values[row] || bothNaN ? 0 : 1;
        }
    }
}
