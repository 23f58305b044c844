package org.stoadb.storage.encoding.buffer;

import java.util.Arrays;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.Words;

/** A reusable, growing array that is written from start to end. */
public final class ByteWriter {
    private static final int MAX_BYTES = Integer.MAX_VALUE - 64;

    private byte[] array = new byte[1024];
    private int size;

    public int size() {
        return size;
    }

    /** Moves the end: back to drop bytes, or forward over those written straight into the array. */
    public void setSize(int newSize) {
        size = newSize;
    }

    /** Returns the array, with room after {@link #size} for that many bytes and then a word. */
    public byte[] reserve(long byteCount) {
        long needed = size + byteCount + Long.BYTES;
        if (needed > array.length) {
            if (needed > MAX_BYTES) {
                throw SqlState.LIMIT_EXCEEDED.error("one column of a row group holds more than 2 GB");
            }
            array = Arrays.copyOf(array, (int) Math.max(needed, Math.min(2L * array.length, MAX_BYTES)));
        }
        return array;
    }

    public ByteWriter putByte(int value) {
        return put(value, 1);
    }

    public ByteWriter putInt(int value) {
        return put(value, Integer.BYTES);
    }

    public ByteWriter putLong(long value) {
        return put(value, Long.BYTES);
    }

    /** Fills in an int that was put before its value was known. */
    public void setInt(int at, int value) {
        Words.set(array, at, (Words.get(array, at) & (-1L << Integer.SIZE)) | Integer.toUnsignedLong(value));
    }

    public void putBytes(byte[] source, int start, int length) {
        System.arraycopy(source, start, reserve(length), size, length);
        size += length;
    }

    /** The content, valid until it next changes. */
    public Bytes toBytes() {
        return new Bytes(array, 0, size);
    }

    private ByteWriter put(long value, int byteCount) {
        Words.set(reserve(byteCount), size, value);
        size += byteCount;
        return this;
    }
}
