package org.stoadb.engine.window;

/**
 * Answers questions of order about any range of a sequence, in one step for each bit of its values. Each level holds
 * one bit of every value, the highest first, and then moves the values whose bit is 0 to the front for the next level.
 */
final class WaveletMatrix {
    private final long[][] bits;
    private final int[][] onesBeforeWord;
    private final int[] zeroCounts;

    /** Takes over values that lie between 0 and their count. */
    WaveletMatrix(int[] values, Block block) {
        int levels = Integer.SIZE - Integer.numberOfLeadingZeros(values.length + 1);
        int words = values.length / Long.SIZE + 1;
        block.reserve((long) levels * words * (Long.BYTES + Integer.BYTES));
        this.bits = new long[levels][words];
        this.onesBeforeWord = new int[levels][words];
        this.zeroCounts = new int[levels];
        int[] ones = new int[values.length];
        for (int level = levels - 1; level >= 0; level--) {
            zeroCounts[level] = partition(values, level, bits[level], ones);
            for (int word = 1; word < words; word++) {
                onesBeforeWord[level][word] = onesBeforeWord[level][word - 1] + Long.bitCount(bits[level][word - 1]);
            }
        }
    }

    private static int partition(int[] values, int level, long[] levelBits, int[] ones) {
        int oneCount = 0;
        for (int i = 0; i < values.length; i++) {
            int value = values[i];
            int bit = (value >>> level) & 1;
            levelBits[i >>> 6] |= (long) bit << i;
            values[i - oneCount] = value;
            ones[oneCount] = value;
            oneCount += bit;
        }
        System.arraycopy(ones, 0, values, values.length - oneCount, oneCount);
        return values.length - oneCount;
    }

    /** How many values of a range are less than a bound. */
    int countBelow(int from, int to, int bound) {
        int count = 0;
        int start = from;
        int end = to;
        for (int level = bits.length - 1; level >= 0; level--) {
            int bit = (bound >>> level) & 1;
            int size = end - start;
            start = descend(level, start, bit);
            end = descend(level, end, bit);
            count += bit * (size - (end - start));
        }
        return count;
    }

    /** The value of a given rank, from 0, among those of a frame. */
    int select(Frames frames, int frame, int rank) {
        int[] edges = new int[2 * frames.pieceCount()];
        for (int piece = 0; piece < frames.pieceCount(); piece++) {
            edges[2 * piece] = frames.starts()[piece][frame];
            edges[2 * piece + 1] = frames.ends()[piece][frame];
        }
        int value = 0;
        int remaining = rank;
        for (int level = bits.length - 1; level >= 0; level--) {
            int zeros = 0;
            for (int edge = 0; edge < edges.length; edge += 2) {
                zeros += descend(level, edges[edge + 1], 0) - descend(level, edges[edge], 0);
            }
            int bit = remaining < zeros ? 0 : 1;
            remaining -= bit * zeros;
            value |= bit << level;
            for (int edge = 0; edge < edges.length; edge++) {
                edges[edge] = descend(level, edges[edge], bit);
            }
        }
        return value;
    }

    /** Where an index lies in the next level, among the values with the given bit. */
    private int descend(int level, int index, int bit) {
        int word = index >>> 6;
        int ones = onesBeforeWord[level][word] + Long.bitCount(bits[level][word] & ((1L << index) - 1));
        return bit == 0 ? index - ones : zeroCounts[level] + ones;
    }
}
