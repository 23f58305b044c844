package org.stoadb.engine.index;

import java.util.Arrays;
import org.stoadb.engine.pipeline.QueryContext;

/** Sorts index entries. Their top bits are a hash, so counting sorts on those bits leave next to nothing to compare. */
public final class EntrySort {
    private static final int BUCKET_BITS = 8;
    private static final int MAX_INNER_BITS = 16;
    private static final int SHORT_ENTRIES = 4096;

    private EntrySort() {}

    /** The entries of all the parts, ascending. */
    public static long[] sort(long[][] parts, QueryContext context) {
        if (parts.length == 1 && parts[0].length < SHORT_ENTRIES) {
            Arrays.sort(parts[0]);
            return parts[0];
        }
        long[] sorted =
                new long[Arrays.stream(parts).mapToInt(part -> part.length).sum()];
        int[] ends = distribute(parts, 0, BUCKET_BITS, sorted, 0);
        context.inParallel(ends.length, bucket -> sortBucket(sorted, bucket == 0 ? 0 : ends[bucket - 1], ends[bucket]));
        return sorted;
    }

    private static void sortBucket(long[] entries, int from, int to) {
        int bits = Math.min(Integer.SIZE - Integer.numberOfLeadingZeros((to - from) | 1), MAX_INNER_BITS);
        long[][] copy = {Arrays.copyOfRange(entries, from, to)};
        int start = from;
        for (int end : distribute(copy, BUCKET_BITS, bits, entries, from)) {
            if (end - start > 1) {
                Arrays.sort(entries, start, end);
            }
            start = end;
        }
    }

    /** Copies entries to the target in the order of some of their bits, and returns where each bucket ends. */
    private static int[] distribute(long[][] parts, int skippedBits, int bits, long[] target, int at) {
        int[] next = new int[1 << bits];
        for (long[] part : parts) {
            for (long entry : part) {
                next[bucket(entry, skippedBits, bits)]++;
            }
        }
        for (int bucket = 0, start = at; bucket < next.length; bucket++) {
            int size = next[bucket];
            next[bucket] = start;
            start += size;
        }
        for (long[] part : parts) {
            for (long entry : part) {
                target[next[bucket(entry, skippedBits, bits)]++] = entry;
            }
        }
        return next;
    }

    private static int bucket(long entry, int skippedBits, int bits) {
        return (int) ((entry ^ Long.MIN_VALUE) << skippedBits >>> (Long.SIZE - bits));
    }
}
