package org.stoadb.engine.sort;

import java.util.Arrays;

/** Sorts longs that hold a key above a row number, given in ascending order of row number. */
final class RadixSort {
    static final int ROW_BITS = 31;
    static final int KEY_BITS = 32;

    private static final int MIN_ENTRIES = 96;
    private static final int MAX_DIGIT_BITS = 11;

    private long[] spare = {};
    private int[] positions = {};

    /** Returns the array that holds the result: the given one, or one that the next call reuses. */
    long[] sort(long[] entries, int count, int keyBits) {
        if (ascends(entries, count)) {
            return entries;
        }
        if (count < MIN_ENTRIES) {
            Arrays.sort(entries, 0, count);
            return entries;
        }
        if (spare.length < count) {
            spare = new long[entries.length];
            positions = new int[1 << MAX_DIGIT_BITS];
        }
        int widestDigit = Math.min(MAX_DIGIT_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(count));
        int passes = (keyBits + widestDigit - 1) / widestDigit;
        int digitBits = (keyBits + passes - 1) / passes;
        long[] source = entries;
        long[] target = spare;
        for (int pass = 0; pass < passes; pass++) {
            int shift = ROW_BITS + pass * digitBits;
            int mask = (1 << digitBits) - 1;
            locateDigits(source, count, shift, mask, positions);
            scatter(source, count, shift, mask, positions, target);
            long[] emptied = source;
            source = target;
            target = emptied;
        }
        return source;
    }

    private static boolean ascends(long[] entries, int count) {
        for (int i = 1; i < count; i++) {
            if (entries[i] < entries[i - 1]) {
                return false;
            }
        }
        return true;
    }

    private static void locateDigits(long[] entries, int count, int shift, int mask, int[] positions) {
        Arrays.fill(positions, 0, mask + 1, 0);
        for (int i = 0; i < count; i++) {
            positions[(int) (entries[i] >>> shift) & mask]++;
        }
        for (int digit = 0, position = 0; digit <= mask; digit++) {
            int size = positions[digit];
            positions[digit] = position;
            position += size;
        }
    }

    private static void scatter(long[] source, int count, int shift, int mask, int[] positions, long[] target) {
        for (int i = 0; i < count; i++) {
            long entry = source[i];
            target[positions[(int) (entry >>> shift) & mask]++] = entry;
        }
    }
}
