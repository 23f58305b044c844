package org.stoadb.engine.join;

import org.stoadb.engine.pipeline.ValueFilter;

/** A Bloom filter that sets three bits of one word for each value, so that a test is one load. */
final class BloomFilter implements ValueFilter.Sieve {
    private static final long SCATTER = 0x9E3779B97F4A7C15L;
    private static final int MIN_WORDS = 512;

    private final long[] words;
    private final int shift;

    BloomFilter(long[] values, int count) {
        words = new long[Math.max(MIN_WORDS, Integer.highestOneBit(count) / 2)];
        shift = Long.numberOfLeadingZeros(words.length - 1L);
        for (int i = 0; i < count; i++) {
            long hash = hash(values[i]);
            words[(int) (hash >>> shift)] |= bitsOf(hash);
        }
    }

    @Override
    public int select(long[] values, int count, int[] selected) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            long hash = hash(values[i]);
            long missing = bitsOf(hash) & ~words[(int) (hash >>> shift)];
            selected[kept] = i;
            kept += (int) (~(missing | -missing) >>> 63);
        }
        return kept;
    }

    private static long hash(long value) {
        return (value ^ (value >>> 32)) * SCATTER;
    }

    private static long bitsOf(long hash) {
        return 1L << (hash >>> 24) | 1L << (hash >>> 30) | 1L << (hash >>> 36);
    }
}
