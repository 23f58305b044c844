package org.stoadb.type;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Quick 64-bit hashes whose bits are all well mixed. Stored sketches depend on them, so they must not change. */
public final class Hashing {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;
    private static final long STIR = 0xD6E8FEB86659FD93L;

    private Hashing() {}

    /** Distinct values have distinct hashes. */
    public static long of(long value) {
        long hash = (value ^ (value >>> 32)) * GOLDEN;
        hash = (hash ^ (hash >>> 29)) * STIR;
        return hash ^ (hash >>> 32);
    }

    public static long combine(long hash, long value) {
        return of(hash * GOLDEN + value);
    }

    public static long of(byte[] array, int start, int length) {
        long hash = length * STIR;
        int end = start + length;
        long tail;
        if (length >= 8) {
            for (int at = start; at < end - 8; at += 8) {
                hash = (hash ^ Words.getWhole(array, at)) * GOLDEN;
                hash ^= hash >>> 29;
            }
            tail = Words.getWhole(array, end - 8);
        } else if (length >= 4) {
            tail = (long) (int) INTS.get(array, start) << 32 | Integer.toUnsignedLong((int) INTS.get(array, end - 4));
        } else if (length > 0) {
            tail = (array[start] & 0xFFL) << 16 | (array[start + length / 2] & 0xFFL) << 8 | (array[end - 1] & 0xFF);
        } else {
            tail = 0;
        }
        return of(hash ^ tail);
    }
}
