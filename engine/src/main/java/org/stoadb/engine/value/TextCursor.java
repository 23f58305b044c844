package org.stoadb.engine.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.stoadb.type.Bytes;

/** A reusable reading position in ASCII text. */
public final class TextCursor {
    private byte[] text = {};
    private int at;
    private int end;

    /** Starts on a range of bytes, less the white space around it. */
    public TextCursor reset(byte[] array, int from, int to) {
        text = array;
        at = from;
        end = to;
        skipSpaces();
        while (end > at && isSpace(text[end - 1])) {
            end--;
        }
        return this;
    }

    public TextCursor reset(Bytes bytes) {
        return reset(bytes.array(), bytes.start(), bytes.end());
    }

    public static boolean isSpace(int unit) {
        return unit == ' ' || (unit >= '\t' && unit <= '\r');
    }

    public static boolean isDigit(int unit) {
        return unit >= '0' && unit <= '9';
    }

    /** The byte that two hexadecimal digits at an offset stand for, or -1 if there are none. */
    public static int hexByte(Bytes text, int offset) {
        return offset + 1 < text.length()
                        && HexFormat.isHexDigit(text.at(offset))
                        && HexFormat.isHexDigit(text.at(offset + 1))
                ? HexFormat.fromHexDigit(text.at(offset)) << 4 | HexFormat.fromHexDigit(text.at(offset + 1))
                : -1;
    }

    public int position() {
        return at;
    }

    public void moveTo(int position) {
        at = position;
    }

    public boolean atEnd() {
        return at == end;
    }

    /** The next byte, or -1 at the end. */
    public int peek() {
        return at < end ? text[at] & 0xFF : -1;
    }

    /** Steps over the next byte if it is this one. */
    public boolean accept(int expected) {
        if (peek() != expected) {
            return false;
        }
        at++;
        return true;
    }

    /** Steps over ASCII text, whatever its case, if it comes next. */
    public boolean accept(String expected) {
        if (end - at < expected.length()) {
            return false;
        }
        for (int i = 0; i < expected.length(); i++) {
            if (Character.toLowerCase(text[at + i]) != Character.toLowerCase(expected.charAt(i))) {
                return false;
            }
        }
        at += expected.length();
        return true;
    }

    /** Steps over a sign if there is one, and returns 1 or -1. */
    public int sign() {
        if (accept('-')) {
            return -1;
        }
        accept('+');
        return 1;
    }

    public void skipSpaces() {
        while (at < end && isSpace(text[at])) {
            at++;
        }
    }

    /** Reads up to 18 digits. Gives -1 if there are fewer than the least. */
    public long digits(int least, int most) {
        int from = at;
        long value = 0;
        while (at - from < most && isDigit(peek())) {
            value = value * 10 + (text[at++] - '0');
        }
        return at - from < least ? -1 : value;
    }

    /** Reads the digits after a decimal point as millionths, leaving any beyond the sixth. */
    public long millionths() {
        int from = at;
        return digits(0, 6) * Decimals.power(6 - (at - from));
    }

    /** Steps over digits, and returns whether all were zeros. */
    public boolean skipDigits() {
        boolean zeros = true;
        while (isDigit(peek())) {
            zeros &= text[at++] == '0';
        }
        return zeros;
    }

    /** Reads the bytes that pass a test. */
    public String takeWhile(IntPredicate test) {
        int from = at;
        while (at < end && test.test(peek())) {
            at++;
        }
        return new String(text, from, at - from, ISO_8859_1);
    }

    /** Reads an offset from UTC or the name of a time zone. Gives null if there is neither. */
    public @Nullable ZoneId zone() {
        if (restIs("Z")) {
            return ZoneOffset.UTC;
        } else if (peek() != '+' && peek() != '-') {
            return Timestamps.findZone(takeWhile(unit -> !isSpace(unit)));
        }
        int sign = sign();
        long hours = digits(1, 2);
        long minutes = accept(':') || isDigit(peek()) ? digits(2, 2) : 0;
        long seconds = accept(':') ? digits(2, 2) : 0;
        return (hours | minutes | seconds) >= 0 && hours < 18 && minutes < 60 && seconds < 60
                ? ZoneOffset.ofTotalSeconds(sign * (int) (3600 * hours + 60 * minutes + seconds))
                : null;
    }

    /** Whether the rest is this word, whatever its case. */
    public boolean restIs(String word) {
        return end - at == word.length() && accept(word);
    }
}
