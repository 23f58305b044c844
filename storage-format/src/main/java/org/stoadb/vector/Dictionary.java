package org.stoadb.vector;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;
import org.stoadb.type.Bytes;

/**
 * An immutable, non-empty list of distinct byte strings in no order, which codes refer to. Codes are comparable only
 * within one instance. An entry may be used by no row.
 */
public final class Dictionary {
    private static final VarHandle HASHES = MethodHandles.arrayElementVarHandle(long[].class);

    private final byte[] data;
    private final int[] offsets;
    private final int size;
    private long @Nullable [] hashes;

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

    /** The entry's {@link Bytes#hash}, remembered from its first use. Threads that race compute the same value. */
    public long hash(int code) {
        long[] known = hashes;
        if (known == null) {
            known = new long[size];
            hashes = known;
        }
        long hash = (long) HASHES.getOpaque(known, code);
        if (hash == 0) {
            hash = get(code).hash();
            HASHES.setOpaque(known, code, hash);
        }
        return hash;
    }

    public Bytes get(int code) {
        return new Bytes(data, start(code), length(code));
    }
}
