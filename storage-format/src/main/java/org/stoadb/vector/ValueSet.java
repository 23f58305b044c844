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
        return select(values, count, 0, selected, 0);
    }

    /** Numbers the values from {@code firstRow}, lists the members from index {@code at}, and returns the end. */
    public int select(long[] values, int count, int firstRow, int[] rows, int at) {
        if (isEmpty()) {
            return at;
        }
        return bits == null
                ? selectInRange(values, count, firstRow, rows, at)
                : selectInBitmap(bits, values, count, firstRow, rows, at);
    }

    /** The bit at an offset from 0 to {@code span}, and 0 at any other. */
    public static int bitOrZero(long[] words, long offset, long span) {
        long inside = ~(offset | (span - offset)) >> 63;
        return bit(words, offset & inside) & (int) inside;
    }

    // Both loops use arithmetic where a comparison would do, as the JIT may compile that to a branch that mispredicts.
    private int selectInRange(long[] values, int count, int firstRow, int[] rows, int at) {
        long span = high - low;
        for (int i = 0; i < count; i++) {
            long offset = values[i] - low;
            long borrow = (~span & offset) | (~(span ^ offset) & (span - offset));
            rows[at] = firstRow + i;
            at += (int) (~borrow >>> 63);
        }
        return at;
    }

    private int selectInBitmap(long[] words, long[] values, int count, int firstRow, int[] rows, int at) {
        long span = high - low;
        for (int i = 0; i < count; i++) {
            rows[at] = firstRow + i;
            at += bitOrZero(words, values[i] - low, span);
        }
        return at;
    }

    private static int bit(long[] bits, long index) {
        return (int) (bits[(int) (index >>> 6)] >>> index) & 1;
    }
}
