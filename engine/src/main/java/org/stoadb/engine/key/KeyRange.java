package org.stoadb.engine.key;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/**
 * The integers, or the codes of a dictionary, that one key column spans.
 *
 * @param min above {@code max} if there is no value
 */
public record KeyRange(
        long min, long max, boolean hasNull, @Nullable Dictionary dictionary) {
    /** The range of a vector's first rows, or null if it holds neither integers nor codes. */
    public static @Nullable KeyRange of(Vector vector, int count) {
        boolean[] nulls = vector.nulls();
        if (vector instanceof BytesVector text) {
            Dictionary dictionary = text.dictionary();
            return dictionary == null ? null : new KeyRange(0, dictionary.size() - 1, nulls != null, dictionary);
        }
        long[] values = integersOf(vector);
        if (values == null || (vector instanceof Int128Vector wide && wide.highs() != null)) {
            return null;
        }
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int row = 0; row < count; row++) {
            if (nulls == null || !nulls[row]) {
                min = Math.min(min, values[row]);
                max = Math.max(max, values[row]);
            }
        }
        return new KeyRange(min, max, nulls != null, null);
    }

    static long @Nullable [] integersOf(Vector vector) {
        if (vector instanceof LongVector longs) {
            return longs.values();
        } else if (vector instanceof Int128Vector wide) {
            return wide.lows();
        }
        return vector instanceof BytesVector text ? text.codes() : null;
    }

    /** {@code max - min}, which is negative if it overflows. */
    public long span() {
        return min > max ? 0 : max - min;
    }

    /** As {@link #span}, but -1 if there is no value, so that no offset from {@code min} lies within it. */
    long greatestOffset() {
        return min > max ? -1 : max - min;
    }

    public KeyRange withoutNull() {
        return new KeyRange(min, max, false, dictionary);
    }

    /**
     * A range that holds both, or null if their dictionaries differ. It has room to spare, and at least doubles when
     * it grows, so that ascending keys outgrow it only a few times.
     */
    @Nullable
    KeyRange widenedFor(KeyRange other) {
        if (!Objects.equals(dictionary, other.dictionary)) {
            return null;
        }
        boolean anyNull = hasNull || other.hasNull;
        KeyRange union = new KeyRange(Math.min(min, other.min), Math.max(max, other.max), anyNull, dictionary);
        return union.min == min && union.max == max ? union : union.paddedTo(2 * span() + 1);
    }

    /** This range, grown at both ends to fill the bits that it or the given span needs. */
    KeyRange paddedTo(long leastSpan) {
        int bits = Long.SIZE - Long.numberOfLeadingZeros((span() + (hasNull ? 1 : 0)) | leastSpan);
        if (dictionary != null || min > max || span() < 0 || bits > 61) {
            return this;
        }
        long spare = (1L << bits) - 1 - (hasNull ? 1 : 0) - span();
        long low = min - spare / 2;
        long high = max + (spare - spare / 2);
        return low <= min && high >= max ? new KeyRange(low, high, hasNull, null) : this;
    }
}
