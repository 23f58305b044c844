package org.stoadb.engine.value;

import org.stoadb.type.Bytes;
import org.stoadb.type.Words;

/** Counts and cuts valid UTF-8 by code point. */
public final class Utf8 {
    private Utf8() {}

    public static boolean isContinuation(byte unit) {
        return (unit & 0xC0) == 0x80;
    }

    /** The bytes in the code point that starts with this one. */
    public static int width(byte first) {
        return first >= 0 ? 1 : Integer.numberOfLeadingZeros(~first << 24);
    }

    public static int length(Bytes text) {
        byte[] array = text.array();
        int continuations = 0;
        int at = text.start();
        for (; at <= text.end() - Long.BYTES; at += Long.BYTES) {
            continuations += continuationsIn(Words.getWhole(array, at));
        }
        if (at <= array.length - Long.BYTES) {
            // A loop over the last few bytes would end in a branch that is hard to predict.
            return text.length()
                    - continuations
                    - continuationsIn(Words.getWhole(array, at) & ~(-1L << (8 * (text.end() - at))));
        }
        for (; at < text.end(); at++) {
            continuations += isContinuation(array[at]) ? 1 : 0;
        }
        return text.length() - continuations;
    }

    private static int continuationsIn(long word) {
        return Long.bitCount(word & ~(word << 1) & Words.HIGH_BITS);
    }

    /** The byte offset that lies so many code points after another, or the text's length if it ends first. */
    public static int skip(Bytes text, int from, long codePoints) {
        int at = from;
        for (long left = codePoints; left > 0 && at < text.length(); left--) {
            at += width(text.at(at));
        }
        return Math.min(at, text.length());
    }

    /** The offset of the code point that ends at another. */
    public static int previous(Bytes text, int offset) {
        int at = offset - 1;
        while (at > 0 && isContinuation(text.at(at))) {
            at--;
        }
        return at;
    }

    /** The first so many code points. */
    public static Bytes prefix(Bytes text, long codePoints) {
        return text.slice(0, codePoints >= text.length() ? text.length() : skip(text, 0, codePoints));
    }

    public static int codePointAt(Bytes text, int offset) {
        byte first = text.at(offset);
        if (first >= 0) {
            return first;
        }
        int width = width(first);
        int codePoint = first & (0x7F >> width);
        for (int i = 1; i < width; i++) {
            codePoint = codePoint << 6 | (text.at(offset + i) & 0x3F);
        }
        return codePoint;
    }

    public static int[] codePoints(Bytes text) {
        return text.toString().codePoints().toArray();
    }

    /** Whether arbitrary bytes are UTF-8. */
    public static boolean isValid(Bytes bytes) {
        return Bytes.of(bytes.toString()).equals(bytes);
    }

    /** Text in quotes for an error message, cut short if it is long. */
    public static String quote(Bytes text) {
        Bytes shown = prefix(text, 100);
        return "'" + shown + (shown.length() < text.length() ? "...'" : "'");
    }
}
