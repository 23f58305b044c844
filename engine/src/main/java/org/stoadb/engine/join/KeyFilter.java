package org.stoadb.engine.join;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.key.KeyRange;
import org.stoadb.engine.pipeline.ValueFilter;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.ValueSet;
import org.stoadb.vector.Vector;

/**
 * The values of one build key, for the scans below the probe side: an exact bitmap where their range allows, and
 * otherwise their range and a Bloom filter. It is built only if it reaches a scan.
 */
final class KeyFilter implements ValueFilter {
    private static final long BITMAP_BITS_AT_LEAST = 1 << 24;
    private static final int BITMAP_BITS_PER_ROW = 64;
    private static final int MAX_ROWS_TO_INSERT = 1 << 21;

    private final Vector column;
    private final int rowCount;
    private final @Nullable KeyRange knownRange;
    private final long @Nullable [] knownBits;
    private volatile @Nullable Built built;

    private record Built(ValueSet values, @Nullable Sieve sieve) {}

    KeyFilter(Vector column, int rowCount, @Nullable KeyRange knownRange, long @Nullable [] knownBits) {
        this.column = column;
        this.rowCount = rowCount;
        this.knownRange = knownRange;
        this.knownBits = knownBits;
    }

    @Override
    public ValueSet values() {
        return built().values();
    }

    @Override
    public @Nullable Sieve sieve() {
        return built().sieve();
    }

    private Built built() {
        Built result = built;
        if (result == null) {
            result = build();
            built = result;
        }
        return result;
    }

    private Built build() {
        KeyRange range = knownRange != null ? knownRange : requireNonNull(KeyRange.of(column, rowCount));
        ValueSet bounds = ValueSet.between(range.min(), range.max());
        long span = range.span();
        if (range.min() > range.max() || (knownBits == null && rowCount > MAX_ROWS_TO_INSERT)) {
            return new Built(bounds, null);
        }
        long[] values = ((LongVector) column).values();
        if (knownBits == null && (span < 0 || span > BITMAP_BITS_AT_LEAST + (long) BITMAP_BITS_PER_ROW * rowCount)) {
            return new Built(bounds, new BloomFilter(values, rowCount));
        }
        long[] bits = knownBits != null ? knownBits : bitmapOf(values, range);
        boolean full = rowCount > span && countBits(bits) > span;
        return new Built(full ? bounds : new ValueSet(range.min(), range.max(), bits), null);
    }

    private long[] bitmapOf(long[] values, KeyRange range) {
        long[] bits = new long[(int) (range.span() >>> 6) + 1];
        for (int row = 0; row < rowCount; row++) {
            if (!column.isNull(row)) {
                long offset = values[row] - range.min();
                bits[(int) (offset >>> 6)] |= 1L << offset;
            }
        }
        return bits;
    }

    private static long countBits(long[] bits) {
        long count = 0;
        for (long word : bits) {
            count += Long.bitCount(word);
        }
        return count;
    }
}
