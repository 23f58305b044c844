package org.stoadb.engine.batch;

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

    /** Returns an array of at least that length and of no particular content, which the next call reuses. */
    public int[] withRoomFor(int count) {
        if (rows.length < count) {
            rows = new int[Math.max(count, 2 * rows.length)];
        }
        return rows;
    }
}
