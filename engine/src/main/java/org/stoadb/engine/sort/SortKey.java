package org.stoadb.engine.sort;

import org.stoadb.vector.Vector;

/** A column to order by. Where NULLs go does not depend on the direction. */
public record SortKey(int column, boolean descending, boolean nullsFirst) {
    public static final int NO_GUESS = -1;

    public static SortKey ascending(int column) {
        return new SortKey(column, false, false);
    }

    public SortKey onColumn(int other) {
        return new SortKey(other, descending, nullsFirst);
    }

    /** Negative if the left value comes first. */
    public int compare(Vector left, int leftRow, Vector right, int rightRow) {
        boolean leftIsNull = left.isNull(leftRow);
        boolean rightIsNull = right.isNull(rightRow);
        if (leftIsNull || rightIsNull) {
            return nullsFirst ? Boolean.compare(rightIsNull, leftIsNull) : Boolean.compare(leftIsNull, rightIsNull);
        }
        return descending ? right.compare(rightRow, left, leftRow) : left.compare(leftRow, right, rightRow);
    }

    /**
     * Finds, among sorted rows from {@code from} up to {@code to}, the first that does not come before a sought value.
     * It takes a few steps if that row is near the guess, and twice those of a binary search at worst.
     *
     * @param pastEqual whether to pass the rows that equal the value as well
     */
    public int search(Vector sorted, int from, int to, int guess, Vector sought, int soughtRow, boolean pastEqual) {
        int passes = pastEqual ? 1 : 0;
        int low = from;
        int high = to;
        long row = Math.min(guess, to - 1);
        for (long step = 1; low < high; step = Math.min(2 * step, Integer.MAX_VALUE)) {
            if (row < low || row >= high) {
                row = ((long) low + high) >>> 1;
                step = Integer.MAX_VALUE;
            }
            if (compare(sorted, (int) row, sought, soughtRow) < passes) {
                low = (int) row + 1;
                row += step;
            } else {
                high = (int) row;
                row -= step;
            }
        }
        return low;
    }

    @Override
    public String toString() {
        return "#" + column + (descending ? " DESC" : "") + (nullsFirst ? " NULLS FIRST" : "");
    }
}
