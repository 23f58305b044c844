package org.stoadb.engine.function.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stoadb.type.Bytes;
import org.stoadb.type.Words;

/** Bytes to search for. A search takes time in proportion to the text, whatever the needle. */
public final class Needle {
    /** Up to this length, comparing the whole needle at each candidate costs no more than a few words. */
    private static final int MAX_SHORT = 64;

    private final byte[] bytes;

    /** For a long needle, the length of each prefix's longest proper border, as Knuth, Morris and Pratt use it. */
    private final int @Nullable [] borders;

    private Needle(byte[] bytes) {
        this.bytes = bytes;
        this.borders = bytes.length > MAX_SHORT ? borders(bytes) : null;
    }

    public static Needle of(Bytes text) {
        return new Needle(text.toArray());
    }

    public int length() {
        return bytes.length;
    }

    byte at(int index) {
        return bytes[index];
    }

    /** Whether trying it at each candidate could make a search quadratic. */
    boolean isLong() {
        return borders != null;
    }

    /** The offset in the text of the first occurrence at or after an offset, or -1. */
    public int findIn(Bytes text, int from) {
        int found = find(text.array(), text.start() + from, text.end());
        return found < 0 ? -1 : found - text.start();
    }

    /** The index of the first occurrence that lies wholly in a range of an array, or -1. */
    int find(byte[] array, int from, int to) {
        int lastStart = to - bytes.length;
        if (from > lastStart || bytes.length == 0) {
            return from <= lastStart ? from : -1;
        } else if (borders != null) {
            return findLong(array, from, to, borders);
        }
        // Words may reach past the range, though not past the array.
        int lastWord = Math.min(lastStart, array.length - bytes.length - Long.BYTES + 1);
        int at = from;
        while (at <= lastWord) {
            at = nextCandidate(array, at, lastWord);
            if (at <= lastWord) {
                if (occursAt(array, at)) {
                    return at;
                }
                at++;
            } else {
                at = lastWord + 1;
            }
        }
        for (; at <= lastStart; at++) {
            if (occursAt(array, at)) {
                return at;
            }
        }
        return -1;
    }

    /** Tests eight places at once for the needle's first, middle and last bytes. */
    private int nextCandidate(byte[] array, int from, int lastWord) {
        int middle = bytes.length / 2;
        int last = bytes.length - 1;
        long firsts = Words.LOW_BITS * (bytes[0] & 0xFF);
        long middles = Words.LOW_BITS * (bytes[middle] & 0xFF);
        long lasts = Words.LOW_BITS * (bytes[last] & 0xFF);
        for (int at = from; at <= lastWord; at += Long.BYTES) {
            long differences = (Words.getWhole(array, at) ^ firsts)
                    | (Words.getWhole(array, at + middle) ^ middles)
                    | (Words.getWhole(array, at + last) ^ lasts);
            long zeros = (differences - Words.LOW_BITS) & ~differences & Words.HIGH_BITS;
            if (zeros != 0) {
                return at + (Long.numberOfTrailingZeros(zeros) >>> 3);
            }
        }
        return lastWord + 1;
    }

    boolean occursAt(byte[] array, int at) {
        return Arrays.equals(array, at, at + bytes.length, bytes, 0, bytes.length);
    }

    private int findLong(byte[] array, int from, int to, int[] table) {
        int matched = 0;
        for (int at = from; at < to; at++) {
            matched = extend(bytes, table, matched, array[at]);
            if (matched == bytes.length) {
                return at + 1 - matched;
            }
        }
        return -1;
    }

    private static int[] borders(byte[] bytes) {
        int[] table = new int[bytes.length];
        for (int i = 1; i < bytes.length; i++) {
            table[i] = extend(bytes, table, table[i - 1], bytes[i]);
        }
        return table;
    }

    private static int extend(byte[] bytes, int[] table, int matched, byte next) {
        int length = matched;
        while (length > 0 && bytes[length] != next) {
            length = table[length - 1];
        }
        return bytes[length] == next ? length + 1 : 0;
    }
}
