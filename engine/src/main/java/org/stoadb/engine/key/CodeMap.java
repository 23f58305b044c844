package org.stoadb.engine.key;

import java.util.Arrays;

/**
 * A hash table from long codes to non-negative ints. Each code lies beside its value, so that a lookup misses the cache
 * once, where a general-purpose map with two arrays misses twice.
 */
public final class CodeMap {
    public static final int ABSENT = -1;
    private static final long SCATTER = 0x9E3779B97F4A7C15L;

    /** Pairs of a code and its value plus one, which is 0 in a free slot. */
    private long[] slots;

    private int shift;
    private int size;

    public CodeMap(int expectedSize) {
        slots = new long[lengthFor(expectedSize)];
        shift = shiftFor(slots);
    }

    public static long bytesFor(int size) {
        return 8L * lengthFor(size);
    }

    public int get(long code) {
        return (int) slots[find(code) + 1] - 1;
    }

    /** Returns the code's value, which becomes the given one if it had none. */
    public int putIfAbsent(long code, int value) {
        int slot = find(code);
        int stored = (int) slots[slot + 1];
        if (stored != 0) {
            return stored - 1;
        }
        fill(slot, code, value);
        return value;
    }

    /** Returns the value replaced, or {@link #ABSENT}. */
    public int put(long code, int value) {
        int slot = find(code);
        int stored = (int) slots[slot + 1];
        if (stored != 0) {
            slots[slot + 1] = value + 1L;
        } else {
            fill(slot, code, value);
        }
        return stored - 1;
    }

    /** Empties the table, and keeps room for about as many codes as it had. */
    public void clear() {
        if (slots.length > 4L * lengthFor(size)) {
            slots = new long[lengthFor(size)];
            shift = shiftFor(slots);
        } else if (size > 0) {
            Arrays.fill(slots, 0);
        }
        size = 0;
    }

    public long retainedBytes() {
        return 8L * slots.length;
    }

    private int find(long code) {
        long[] table = slots;
        int slot = (int) ((code * SCATTER) >>> shift) << 1;
        while (table[slot] != code && table[slot + 1] != 0) {
            slot = (slot + 2) & (table.length - 1);
        }
        return slot;
    }

    private void fill(int slot, long code, int value) {
        slots[slot] = code;
        slots[slot + 1] = value + 1L;
        if (++size > slots.length / 4) {
            grow();
        }
    }

    private void grow() {
        long[] old = slots;
        slots = new long[Math.multiplyExact(old.length, old.length < 1 << 16 ? 4 : 2)];
        shift = shiftFor(slots);
        for (int from = 0; from < old.length; from += 2) {
            if (old[from + 1] != 0) {
                int to = find(old[from]);
                slots[to] = old[from];
                slots[to + 1] = old[from + 1];
            }
        }
    }

    /** Small tables are kept emptier, as a first slot that is taken costs a mispredicted branch. */
    private static int lengthFor(int size) {
        return Integer.highestOneBit(Math.min(Math.max(size, 8), 1 << 27)) * (size < 1 << 12 ? 32 : 8);
    }

    private static int shiftFor(long[] slots) {
        return Long.numberOfLeadingZeros(slots.length / 2 - 1L);
    }
}
