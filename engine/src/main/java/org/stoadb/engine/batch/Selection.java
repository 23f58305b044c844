package org.stoadb.engine.batch;

import org.stoadb.vector.Vector;

/** Helps with lists of row numbers. */
public final class Selection {
    private int[] rows = {};

    /** Returns {@code outer[inner[i]]} for each {@code i}, in an array that the next call reuses. */
    public int[] compose(int[] outer, int[] inner, int count) {
        int[] composed = withRoomFor(count);
        for (int i = 0; i < count; i++) {
            composed[i] = outer[inner[i]];
        }
        return composed;
    }

    /** Returns {@code offset + inner[i]} for each {@code i}, in an array that the next call reuses. */
    public int[] shift(int offset, int[] inner, int count) {
        int[] shifted = withRoomFor(count);
        for (int i = 0; i < count; i++) {
            shifted[i] = offset + inner[i];
        }
        return shifted;
    }

    /** Returns 0, 1, 2 and so on, in an array that the next call reuses. */
    public int[] all(int count) {
        return listRange(0, count, withRoomFor(count));
    }

    /** Writes consecutive row numbers into an array, and returns it. */
    public static int[] listRange(int firstRow, int count, int[] rows) {
        for (int i = 0; i < count; i++) {
            rows[i] = firstRow + i;
        }
        return rows;
    }

    /** Removes from a list the rows at which the vector is NULL, and returns how many are left. */
    public static int dropNulls(Vector vector, int[] rows, int count) {
        boolean[] nulls = vector.nulls();
        if (nulls == null) {
            return count;
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            rows[kept] = row;
            kept += nulls[row] ? 0 : 1;
        }
        return kept;
    }

    /** Returns an array of at least that length and of no particular content, which the next call reuses. */
    public int[] withRoomFor(int count) {
        if (rows.length < count) {
            rows = new int[Math.max(count, 2 * rows.length)];
        }
        return rows;
    }
}
