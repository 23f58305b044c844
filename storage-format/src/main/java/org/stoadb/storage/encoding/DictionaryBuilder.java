package org.stoadb.storage.encoding;

import java.util.Arrays;
import org.stoadb.error.SqlState;
import org.stoadb.type.Hashing;
import org.stoadb.type.Words;
import org.stoadb.vector.Dictionary;

/** Numbers distinct byte strings from 0, in the order in which they first come. Not for several threads at once. */
public final class DictionaryBuilder {
    private static final int MAX_BYTES = 1 << 30;

    /** Three words cover a value this short, so it is hashed and compared with no branch on its length. */
    private static final int SHORT_BYTES = 3 * Long.BYTES;

    private byte[] data = new byte[256];
    private int[] offsets = new int[64];
    private int[] hashes = new int[64];
    private int size;

    /** Open addressing: each slot has a code plus one, or zero. */
    private int[] slots = new int[1024];

    public int size() {
        return size;
    }

    /** The length of all the entries together. */
    public int byteCount() {
        return offsets[size];
    }

    public long retainedBytes() {
        return data.length + 4L * offsets.length + 4L * hashes.length + 4L * slots.length;
    }

    /** The entries so far, of which there must be one. It takes no copy, and later additions do not change it. */
    public Dictionary snapshot() {
        return new Dictionary(data, offsets, size);
    }

    /** Starts again in the same memory, which spoils every snapshot. */
    void clear() {
        size = 0;
        Arrays.fill(slots, 0);
    }

    /** Returns the value's code, adding the value if it is new. */
    public int add(byte[] array, int start, int length) {
        long mask = Words.firstBytes(Math.min(length, Long.BYTES));
        int last = Math.max(length - Long.BYTES, 0);
        long head = Words.get(array, start) & mask;
        long middle = Words.get(array, start + (last >> 1)) & mask;
        long tail = Words.get(array, start + last) & mask;
        int hash = (int) (length <= SHORT_BYTES ? hash(head, middle, tail, length) : Hashing.of(array, start, length));

        for (int slot = hash; ; slot++) {
            int code = slots[slot & (slots.length - 1)] - 1;
            if (code < 0) {
                return append(array, start, length, hash);
            }
            int at = offsets[code];
            if (hashes[code] == hash && offsets[code + 1] - at == length) {
                long difference = (Words.get(data, at) ^ head)
                        | (Words.get(data, at + (last >> 1)) ^ middle)
                        | (Words.get(data, at + last) ^ tail);
                if ((difference & mask) == 0
                        && (length <= SHORT_BYTES
                                || Arrays.equals(data, at, at + length, array, start, start + length))) {
                    return code;
                }
            }
        }
    }

    private static long hash(long head, long middle, long tail, int length) {
        return Hashing.combine(Hashing.of(head) + middle, Long.rotateLeft(tail, 29) + length);
    }

    private int append(byte[] array, int start, int length, int hash) {
        int at = offsets[size];
        if (length > MAX_BYTES - at) {
            throw SqlState.LIMIT_EXCEEDED.error("the distinct values of one column's dictionary exceed 1 GB");
        }
        if (at + length + Long.BYTES > data.length) {
            data = Arrays.copyOf(data, Math.max(at + length + Long.BYTES, 2 * Math.min(data.length, MAX_BYTES / 2)));
        }
        if (size + 2 > offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * offsets.length);
            hashes = Arrays.copyOf(hashes, offsets.length);
        }
        System.arraycopy(array, start, data, at, length);
        offsets[size + 1] = at + length;
        hashes[size] = hash;
        if (3 * size > slots.length) {
            slots = new int[2 * slots.length];
            for (int code = 0; code < size; code++) {
                index(code);
            }
        }
        index(size);
        return size++;
    }

    private void index(int code) {
        int slot = hashes[code] & (slots.length - 1);
        while (slots[slot] != 0) {
            slot = (slot + 1) & (slots.length - 1);
        }
        slots[slot] = code + 1;
    }
}
