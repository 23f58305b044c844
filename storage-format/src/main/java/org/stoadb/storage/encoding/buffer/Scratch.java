package org.stoadb.storage.encoding.buffer;

/** Working arrays of no particular content. They are allocated on first use, so that opening a reader is cheap. */
public final class Scratch {
    private static final long[] NO_LONGS = {};
    private static final int[] NO_INTS = {};

    private long[] longs = NO_LONGS;
    private int[] ints = NO_INTS;

    public long[] longs(int count) {
        if (longs.length < count) {
            longs = new long[withSlack(count)];
        }
        return longs;
    }

    public int[] ints(int count) {
        if (ints.length < count) {
            ints = new int[withSlack(count)];
        }
        return ints;
    }

    private static int withSlack(int count) {
        return count + count / 4;
    }
}
