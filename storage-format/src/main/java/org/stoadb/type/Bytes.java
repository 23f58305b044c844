package org.stoadb.type;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A view of bytes in an array. One taken from a vector is valid until the vector changes; {@link #copy} keeps it. */
public record Bytes(byte[] array, int start, int length) implements Comparable<Bytes> {
    public static final Bytes EMPTY = of(new byte[0]);

    public static Bytes of(byte[] array) {
        return new Bytes(array, 0, array.length);
    }

    public static Bytes of(String text) {
        return of(text.getBytes(UTF_8));
    }

    public int end() {
        return start + length;
    }

    public byte at(int index) {
        return array[start + index];
    }

    /** The bytes from {@code from} up to but not including {@code to}. */
    public Bytes slice(int from, int to) {
        return new Bytes(array, start + from, to - from);
    }

    public Bytes copy() {
        return of(toArray());
    }

    public byte[] toArray() {
        return Arrays.copyOfRange(array, start, end());
    }

    public long hash() {
        return Hashing.of(array, start, length);
    }

    @Override
    public int compareTo(Bytes other) {
        return Arrays.compareUnsigned(array, start, end(), other.array, other.start, other.end());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bytes that && Arrays.equals(array, start, end(), that.array, that.start, that.end());
    }

    @Override
    public int hashCode() {
        return (int) hash();
    }

    /** The bytes read as UTF-8. */
    @Override
    public String toString() {
        return new String(array, start, length, UTF_8);
    }
}
