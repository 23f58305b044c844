package org.stoadb.vector;

import org.jspecify.annotations.Nullable;

/**
 * The long values or dictionary codes that a filter lets through: a range, or some of a range. Encodings test packed
 * values against it without decoding them.
 *
 * @param low the least member; above {@code high} in the empty set
 * @param bits bit {@code value - low} is set for each member; null when the whole range belongs
 */
public record ValueSet(long low, long high, long @Nullable [] bits) {
    public static final ValueSet EMPTY = between(0, -1);

    private static final ThreadLocal<long[]> SCRATCH = ThreadLocal.withInitial(() -> new long[0]);

    public static ValueSet between(long low, long high) {
        return new ValueSet(low, high, null);
    }

    /** The set of the first {@code count} of some ascending values. It takes a bit for each value that they span. */
    public static ValueSet of(long[] ascending, int count) {
        if (count == 0) {
            return EMPTY;
        }
        long low = ascending[0];
        long high = ascending[count - 1];
        long[] bits = new long[(int) ((high - low) >>> 6) + 1];
        boolean gaps = false;
        for (int i = 0; i < count; i++) {
            bits[(int) ((ascending[i] - low) >>> 6)] |= 1L << (ascending[i] - low);
            gaps |= i > 0 && ascending[i] - ascending[i - 1] > 1;
        }
        return new ValueSet(low, high, gaps ? bits : null);
    }

    public boolean isEmpty() {
        return low > high;
    }

    public boolean contains(long value) {
        return value >= low && value <= high && (bits == null || bit(bits, value - low) != 0);
    }

    /** False only if no value from {@code min} to {@code max} belongs. */
    public boolean overlaps(long min, long max) {
        long from = Math.max(min, low);
        long to = Math.min(max, high);
        if (from > to || bits == null) {
            return from <= to;
        }
        for (int word = (int) ((from - low) >>> 6); word <= (int) ((to - low) >>> 6); word++) {
            if (bits[word] != 0) {
                return true;
            }
        }
        return false;
    }

    /** True only if every value from {@code min} to {@code max} belongs. */
    public boolean covers(long min, long max) {
        return bits == null && low <= min && max <= high;
    }

    /** Writes the indexes of the members among the first {@code count} values, and returns how many there are. */
    public int select(long[] values, int count, int[] selected) {
        if (SCRATCH.get().length < count) {
            SCRATCH.set(new long[count]);
        }
        return select(values, count, SCRATCH.get(), 0, selected, 0);
    }

    /**
     * Numbers the values from {@code firstRow}, lists the members from index {@code at}, and returns the end.
     *
     * <p>The arithmetic has a loop to itself, which the JIT vectorizes, and stands in for comparisons, which it may
     * compile to branches that mispredict. That takes half the time of one loop that does it all.
     *
     * @param scratch room for the values, which may be their own array
     */
    public int select(long[] values, int count, long[] scratch, int firstRow, int[] rows, int at) {
        if (isEmpty()) {
            return at;
        }
        if (bits == null) {
            flagInRange(values, count, low, high - low, scratch);
        } else {
            toOffsets(values, count, low, high - low, scratch);
            flagMembers(bits, scratch, count);
        }
        return listFlagged(scratch, count, firstRow, rows, at);
    }

    private static void flagInRange(long[] values, int count, long low, long span, long[] flags) {
        long notSpan = ~span;
        for (int i = 0; i < count; i++) {
            long offset = values[i] - low;
            long borrow = (notSpan & offset) | ((notSpan ^ offset) & (span - offset));
            flags[i] = (borrow >>> 63) ^ 1;
        }
    }

    private static int listFlagged(long[] flags, int count, int firstRow, int[] rows, int at) {
        for (int i = 0; i < count; i++) {
            rows[at] = firstRow + i;
            at += (int) flags[i];
        }
        return at;
    }

    /** Gives each value inside the range its offset with the top bit set, and each other value zero. */
    private static void toOffsets(long[] values, int count, long low, long span, long[] offsets) {
        for (int i = 0; i < count; i++) {
            long offset = values[i] - low;
            offsets[i] = (offset | Long.MIN_VALUE) & (((offset | (span - offset)) >>> 63) - 1);
        }
    }

    private static void flagMembers(long[] words, long[] offsets, int count) {
        for (int i = 0; i < count; i++) {
            long offset = offsets[i];
            offsets[i] = (words[(int) (offset >>> 6)] >>> offset) & (offset >>> 63);
        }
    }

    private static int bit(long[] bits, long index) {
        return (int) (bits[(int) (index >>> 6)] >>> index) & 1;
    }
}
