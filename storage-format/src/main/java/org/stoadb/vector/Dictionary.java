package org.stoadb.vector;

import org.stoadb.type.Bytes;

/**
 * An immutable, non-empty list of distinct byte strings in no order, which codes refer to. Codes are comparable only
 * within one instance. An entry may be used by no row.
 */
public final class Dictionary {
    private final byte[] data;
    private final int[] offsets;
    private final int size;

    /** Entry {@code i} lies from {@code offsets[i]} to {@code offsets[i + 1]}. The arrays may be longer than needed. */
    public Dictionary(byte[] data, int[] offsets, int size) {
        this.data = data;
        this.offsets = offsets;
        this.size = size;
    }

    public int size() {
        return size;
    }

    public byte[] data() {
        return data;
    }

    public int start(int code) {
        return offsets[code];
    }

    public int length(int code) {
        return offsets[code + 1] - offsets[code];
    }

    public Bytes get(int code) {
        return new Bytes(data, start(code), length(code));
    }
}
