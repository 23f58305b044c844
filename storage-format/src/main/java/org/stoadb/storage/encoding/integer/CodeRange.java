package org.stoadb.storage.encoding.integer;

import java.nio.MappedByteBuffer;

/**
 * Finds the packed codes that lie in a range, without unpacking them. Each step is a loop of its own, so that the JIT
 * vectorizes the test: load four codes into each word, test them, turn the word into four flags, join the flags, list the rows.
 */
record CodeRange(int width, long low, long high) {
    static final int MAX_WIDTH = 14;

    private static final int LANES = 4;

    static int scratchLength(int count) {
        return count / LANES;
    }

    /** As {@link IntegerStream#select}, for a multiple of 64 codes. */
    int select(MappedByteBuffer buffer, int start, int firstRow, int count, long[] scratch, int[] rows, int at) {
        load(buffer, start, firstRow * width, scratch, count / LANES);
        test(scratch, count / LANES);
        toFlags(scratch, count / LANES);
        join(scratch, count / Long.SIZE);
        for (int i = 0; i < count / Long.SIZE; i++) {
            at = Bitmap.listOnes(scratch[i], firstRow + i * Long.SIZE, rows, at);
        }
        return at;
    }

    /** Eight codes take a whole number of bytes, so the two shifts never change. */
    private void load(MappedByteBuffer in, int start, int firstBit, long[] words, int wordCount) {
        int step = width;
        int firstShift = firstBit & 7;
        int secondShift = (firstShift + LANES * step) & 7;
        int gap = (firstShift + LANES * step) >>> 3;
        for (int i = 0, at = start + (firstBit >>> 3); i < wordCount; i += 2, at += step) {
            words[i] = in.getLong(at) >>> firstShift;
            words[i + 1] = in.getLong(at + gap) >>> secondShift;
        }
    }

    /**
     * Tests the even and the odd codes apart, which leaves each a spare bit above it to catch the carry of an addition
     * and the borrow of a subtraction. The spare bits of the codes in the range are left set.
     */
    private void test(long[] words, int wordCount) {
        long lanes = evenLanes();
        long evenCodes = BitPacking.maskOf(width) * lanes;
        long evenSpares = lanes << width;
        long evenLow = evenSpares - low * lanes;
        long evenHigh = evenSpares + high * lanes;
        long oddCodes = evenCodes << width;
        long oddSpares = evenSpares << width;
        long oddLow = evenLow << width;
        long oddHigh = evenHigh << width;
        for (int i = 0; i < wordCount; i++) {
            long word = words[i];
            long even = word & evenCodes;
            long odd = word & oddCodes;
            words[i] = ((even + evenLow) & (evenHigh - even) & evenSpares)
                    | ((odd + oddLow) & (oddHigh - odd) & oddSpares);
        }
    }

    /** Multiplying moves the spare bits to the top four. Shifting by the width would keep the loop scalar. */
    private void toFlags(long[] words, int wordCount) {
        long evenSpares = evenLanes() << width;
        long oddSpares = evenSpares << width;
        long oddToTop = 1L << (61 - 2 * width) | 1L << (63 - 4 * width);
        long evenToTop = oddToTop << (width - 1);
        for (int i = 0; i < wordCount; i++) {
            words[i] = ((words[i] & evenSpares) * evenToTop | (words[i] & oddSpares) * oddToTop) >>> 60;
        }
    }

    private long evenLanes() {
        return 1 | 1L << (2 * width);
    }

    private static void join(long[] flags, int wordCount) {
        for (int word = 0; word < wordCount; word++) {
            int i = 16 * word;
            flags[word] = sixteen(flags, i)
                    | sixteen(flags, i + 4) << 16
                    | sixteen(flags, i + 8) << 32
                    | sixteen(flags, i + 12) << 48;
        }
    }

    private static long sixteen(long[] flags, int i) {
        return flags[i] | flags[i + 1] << 4 | flags[i + 2] << 8 | flags[i + 3] << 12;
    }
}
