package org.stoadb.engine.value;

import java.util.Arrays;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.Words;

/** A reusable buffer in which one UTF-8 or binary value is put together. */
public final class TextBuilder {
    /** The longest value that a function may make. */
    public static final int MAX_BYTES = 1 << 28;

    private byte[] array = new byte[64];
    private int length;

    public TextBuilder clear() {
        length = 0;
        return this;
    }

    public int length() {
        return length;
    }

    /** Cuts the content to that many bytes. */
    public void truncate(int newLength) {
        length = newLength;
    }

    /** The content, valid until the builder next changes. */
    public Bytes toBytes() {
        return new Bytes(array, 0, length);
    }

    /** Makes room for that many more bytes, or throws if the value would be too long. */
    public void reserve(long moreBytes) {
        if (moreBytes > array.length - length) {
            grow(moreBytes);
        }
    }

    /** Appends an ASCII character, or any byte. */
    public TextBuilder appendByte(int value) {
        reserve(1);
        array[length++] = (byte) value;
        return this;
    }

    /** Appends the first so many bytes of a {@link Utf8#word}. */
    public void appendWord(long word, int byteCount) {
        reserve(Long.BYTES);
        Words.set(array, length, word);
        length += byteCount;
    }

    public TextBuilder append(byte[] source, int from, int to) {
        reserve(to - from);
        System.arraycopy(source, from, array, length, to - from);
        length += to - from;
        return this;
    }

    public TextBuilder append(Bytes bytes) {
        return append(bytes.array(), bytes.start(), bytes.end());
    }

    public TextBuilder append(String text) {
        return append(Bytes.of(text));
    }

    public TextBuilder appendCodePoint(int codePoint) {
        if (codePoint < 0x80) {
            return appendByte(codePoint);
        }
        int trailing = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
        appendByte((0xFF80 >> trailing) | (codePoint >> (6 * trailing)));
        for (int shift = 6 * (trailing - 1); shift >= 0; shift -= 6) {
            appendByte(0x80 | ((codePoint >> shift) & 0x3F));
        }
        return this;
    }

    /** Appends a number in decimal, with leading zeros up to that many digits. */
    public TextBuilder appendNumber(long value, int minDigits) {
        if (value < 0) {
            appendByte('-');
        }
        // Counting downwards covers Long.MIN_VALUE, which has no positive twin.
        long rest = value < 0 ? value : -value;
        int digits = 1;
        for (long bound = -10; digits < 19 && rest <= bound; bound *= 10) {
            digits++;
        }
        digits = Math.max(digits, minDigits);
        reserve(digits);
        for (int at = length + digits - 1; at >= length; at--) {
            array[at] = (byte) ('0' - rest % 10);
            rest /= 10;
        }
        length += digits;
        return this;
    }

    @Override
    public String toString() {
        return toBytes().toString();
    }

    private void grow(long moreBytes) {
        if (moreBytes > MAX_BYTES - length) {
            throw SqlState.LIMIT_EXCEEDED.error("a function's result would be longer than 256 MB");
        }
        array = Arrays.copyOf(array, (int) Math.min(MAX_BYTES, Math.max(length + moreBytes, 2L * array.length)));
    }
}
