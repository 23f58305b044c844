package org.stoadb.engine.key;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.Vector;

/**
 * Packs keys of known ranges side by side into one long, so that rows have equal keys exactly if they have equal codes.
 * A row that lies outside the ranges gets a negative code.
 */
public final class KeyLayout {
    private static final int MAX_BITS = 62;

    private final List<KeyRange> ranges;
    private final int[] shifts;
    private final long codeCount;

    private KeyLayout(List<KeyRange> ranges, int[] shifts, long codeCount) {
        this.ranges = ranges;
        this.shifts = shifts;
        this.codeCount = codeCount;
    }

    /** The layout for those ranges, or null if they need too many bits. */
    public static @Nullable KeyLayout of(List<KeyRange> ranges) {
        int[] shifts = new int[ranges.size()];
        int usedBits = 0;
        long codeCount = 1;
        for (int key = 0; key < shifts.length; key++) {
            KeyRange range = ranges.get(key);
            long greatestField = range.span() + (range.hasNull() ? 1 : 0);
            shifts[key] = usedBits;
            usedBits += Long.SIZE - Long.numberOfLeadingZeros(greatestField | range.span());
            if (usedBits > MAX_BITS) {
                return null;
            }
            codeCount = (greatestField + 1) << shifts[key];
        }
        return new KeyLayout(ranges, shifts, codeCount);
    }

    public List<KeyRange> ranges() {
        return ranges;
    }

    /** Above every code. */
    public long codeCount() {
        return codeCount;
    }

    /** Writes the code of each row of a range, at the row's index. */
    public void pack(Vector[] keys, int from, int to, long[] codes) {
        Arrays.fill(codes, from, to, 0);
        for (int key = 0; key < keys.length; key++) {
            KeyRange range = ranges.get(key);
            if (keys[key] instanceof BytesVector text && !Objects.equals(text.dictionary(), range.dictionary())) {
                Arrays.fill(codes, from, to, -1);
                return;
            }
            long[] values = requireNonNull(KeyRange.integersOf(keys[key]));
            boolean[] nulls = keys[key].nulls();
            if (nulls == null) {
                packValues(values, range.min(), range.greatestOffset(), shifts[key], from, to, codes);
            } else {
                packWithNulls(values, nulls, range, shifts[key], from, to, codes);
            }
            if (keys[key] instanceof Int128Vector wide && wide.highs() != null) {
                rejectWide(wide, from, to, codes);
            }
        }
    }

    private static void packValues(long[] values, long min, long span, int shift, int from, int to, long[] codes) {
        for (int row = from; row < to; row++) {
            codes[row] |= field(values[row] - min, span, shift);
        }
    }

    private static void packWithNulls(
            long[] values, boolean[] nulls, KeyRange range, int shift, int from, int to, long[] codes) {
        long min = range.min();
        long span = range.greatestOffset();
        long nullField = range.hasNull() ? (range.span() + 1) << shift : -1;
        for (int row = from; row < to; row++) {
            long field = field(values[row] - min, span, shift);
            codes[row] |= nulls[row] ? nullField : field;
        }
    }

    private static long field(long offset, long span, int shift) {
        return offset << shift | ((offset | (span - offset)) & Long.MIN_VALUE);
    }

    private static void rejectWide(Int128Vector values, int from, int to, long[] codes) {
        for (int row = from; row < to; row++) {
            if (!values.isNull(row) && !values.get(row).fitsLong()) {
                codes[row] = -1;
            }
        }
    }
}
