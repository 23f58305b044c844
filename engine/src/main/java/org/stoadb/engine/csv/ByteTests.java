package org.stoadb.engine.csv;

import org.stoadb.type.Words;

/** Tests on eight bytes at once. A test's result has the high bit of each byte set where it holds. */
final class ByteTests {
    private ByteTests() {}

    /** The low seven bits of a character in every byte. */
    static long repeat(int character) {
        return (character & 0x7F) * Words.LOW_BITS;
    }

    /** Where two words of seven-bit bytes differ. The other bits of the result are noise. */
    static long differ(long word, long other) {
        return (word ^ other) + ~Words.HIGH_BITS;
    }

    /** Where a word of seven-bit bytes is above a character. The other bits of the result are noise. */
    static long above(long word, int character) {
        return word + repeat(0x7F - character);
    }

    /** The high bits of the bytes, side by side in the lowest byte. The word has no other bits. */
    static long gather(long highBits) {
        return (highBits * 0x0002040810204081L) >>> 56;
    }

    /** The first place of an ASCII character, or {@code to}. Reads up to seven bytes past that. */
    static int indexOf(byte[] data, int from, int to, int character) {
        long pattern = repeat(character);
        for (int at = from; at < to; at += Long.BYTES) {
            long word = Words.getWhole(data, at);
            long found = ~(differ(word & ~Words.HIGH_BITS, pattern) | word) & Words.HIGH_BITS;
            if (found != 0) {
                return Math.min(to, at + (Long.numberOfTrailingZeros(found) >>> 3));
            }
        }
        return to;
    }
}
