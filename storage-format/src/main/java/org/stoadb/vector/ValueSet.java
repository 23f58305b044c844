package org.stoadb.vector;

import java.util.Arrays;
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
        return Arrays.stream(bits, (int) ((from - low) >>> 6), (int) ((to - low) >>> 6) + 1)
                .anyMatch(word -> word != 0);
    }

    /** True only if every value from {@code min} to {@code max} belongs. */
    public boolean covers(long min, long max) {
        return bits == null && low <= min && max <= high;
    }

    /** Writes the indexes of the members among the first {@code count} values, and returns how many there are. */
    public int select(long[] values, int count, int[] selected) {
        int kept = 0;
        if (bits == null) {
            for (int i = 0; i < count; i++) {
                selected[kept] = i;
                kept += (values[i] >= low) & (values[i] <= high) ? 1 : 0;
            }
        } else {
            for (int i = 0; i < count; i++) {
                selected[kept] = i;
                if (values[i] >= low && values[i] <= high) {
                    kept += bit(bits, values[i] - low);
                }
            }
        }
        return kept;
    }

    private static int bit(long[] bits, long index) {
        return (int) (bits[(int) (index >>> 6)] >>> index) & 1;
    }
}
