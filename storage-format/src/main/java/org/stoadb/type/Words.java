package org.stoadb.type;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Eight bytes of an array at a time, as a little-endian long. */
public final class Words {
    /** The lowest bit of each byte. */
    public static final long LOW_BITS = 0x0101010101010101L;

    /** The highest bit of each byte. */
    public static final long HIGH_BITS = 0x8080808080808080L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    /** All eight bytes must lie within the array. */
    public static long getWhole(byte[] array, int at) {
        return (long) LONGS.get(array, at);
    }

    /** Bytes past the array's end read as zero. */
    public static long get(byte[] array, int at) {
        return at <= array.length - Long.BYTES ? getWhole(array, at) : getLast(array, at);
    }

    public static void set(byte[] array, int at, long word) {
        LONGS.set(array, at, word);
    }

    /** The mask of a word's first bytes, from none to all eight. */
    public static long firstBytes(int count) {
        return ~(-1L << (4 * count) << (4 * count));
    }

    /** A hash of that many bits, in one multiplication. */
    public static int slotOf(long word, int bits) {
        return (int) ((word * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - bits));
    }

    private static long getLast(byte[] array, int at) {
        long word = 0;
        for (int i = array.length - 1; i >= at; i--) {
            word = word << 8 | (array[i] & 0xFF);
        }
        return word;
    }
}
