package org.stoadb.engine.function.text;

import java.util.Arrays;

/**
 * Finds a needle again and again in one long range. It flags the candidates of a whole block in a loop that the JIT
 * vectorizes, which is twice as fast as {@link Needle}'s word at a time but needs room and a run-up.
 */
final class BlockSearch {
    private static final int BLOCK_BYTES = 4096;
    private static final byte[] NO_FLAGS = new byte[BLOCK_BYTES];

    // Shifted copies of the block: a loop is vectorized only if it reads every array at the same index.
    private final byte[] flags = new byte[BLOCK_BYTES];
    private final byte[] middles = new byte[BLOCK_BYTES];
    private final byte[] lasts = new byte[BLOCK_BYTES];
    private int blockStart;
    private int blockEnd;

    /** Forgets the block, before a search of other bytes or for another needle. */
    void reset() {
        blockEnd = 0;
    }

    /** As {@link Needle#find}. Between resets, {@code from} must only grow. */
    int find(Needle needle, byte[] array, int from, int to) {
        if (needle.isLong()) {
            return needle.find(array, from, to);
        }
        int starts = to - needle.length() + 1;
        for (int at = from; at < starts; ) {
            if (at >= blockEnd) {
                load(needle, array, at, Math.min(BLOCK_BYTES, starts - at));
            }
            int skipped = Arrays.mismatch(flags, at - blockStart, blockEnd - blockStart, NO_FLAGS, 0, blockEnd - at);
            if (skipped >= 0 && needle.occursAt(array, at + skipped)) {
                return at + skipped;
            }
            at = skipped < 0 ? blockEnd : at + skipped + 1;
        }
        return -1;
    }

    private void load(Needle needle, byte[] array, int start, int count) {
        int middle = needle.length() / 2;
        int last = needle.length() - 1;
        System.arraycopy(array, start, flags, 0, count);
        System.arraycopy(array, start + middle, middles, 0, count);
        System.arraycopy(array, start + last, lasts, 0, count);
        flag(needle.at(0), needle.at(middle), needle.at(last), count);
        blockStart = start;
        blockEnd = start + count;
    }

    private void flag(int first, int middle, int last, int count) {
        for (int i = 0; i < count; i++) {
            int difference = (flags[i] ^ first) | (middles[i] ^ middle) | (lasts[i] ^ last);
            flags[i] = (byte) ((difference - 1) & ~difference & 0x80);
        }
    }
}
