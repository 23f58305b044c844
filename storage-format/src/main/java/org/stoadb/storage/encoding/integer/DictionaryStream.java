package org.stoadb.storage.encoding.integer;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.buffer.ByteWriter;
import org.stoadb.vector.ValueSet;

/** A few distinct values, sorted, and the code of one for each row. */
final class DictionaryStream extends IntegerStream {
    static final int TAG = 5;

    private final int size;
    private final IntegerStream storedEntries;
    private final IntegerStream codes;
    private long @Nullable [] entries;

    private ValueSet lastSet = ValueSet.EMPTY;
    private ValueSet lastCodes = ValueSet.EMPTY;

    DictionaryStream(ByteReader in, int count) {
        size = in.readInt();
        storedEntries = open(in, size);
        codes = open(in, count);
    }

    /** Replaces the values with their codes, for the caller to write. */
    static void writeHeader(long[] values, int count, int expectedSize, ByteWriter out) {
        Long2IntOpenHashMap codeOf = new Long2IntOpenHashMap(expectedSize, Long2IntOpenHashMap.VERY_FAST_LOAD_FACTOR);
        for (int row = 0; row < count; row++) {
            codeOf.put(values[row], 0);
        }
        long[] sorted = codeOf.keySet().toLongArray();
        Arrays.sort(sorted);
        for (int code = 0; code < sorted.length; code++) {
            codeOf.put(sorted[code], code);
        }
        for (int row = 0; row < count; row++) {
            values[row] = codeOf.get(values[row]);
        }
        out.putByte(TAG).putInt(sorted.length);
        IntegerEncoder.write(sorted, sorted.length, out);
    }

    @Override
    public long get(int row) {
        return storedEntries.get((int) codes.get(row));
    }

    @Override
    public void read(int firstRow, int count, long[] out) {
        codes.read(firstRow, count, out);
        lookUp(out, count);
    }

    @Override
    public void gather(int[] rows, int count, long[] out) {
        codes.gather(rows, count, out);
        lookUp(out, count);
    }

    @Override
    public int select(int firstRow, int count, ValueSet set, int[] rows, int at) {
        if (!set.equals(lastSet)) {
            lastCodes = codesOf(set);
            lastSet = set;
        }
        return lastCodes.isEmpty() ? at : codes.select(firstRow, count, lastCodes, rows, at);
    }

    private ValueSet codesOf(ValueSet set) {
        long[] sorted = entries();
        int low = Arrays.binarySearch(sorted, set.low());
        int high = Arrays.binarySearch(sorted, set.high());
        low = low < 0 ? -low - 1 : low;
        high = high < 0 ? -high - 2 : high;
        if (set.bits() == null || low > high) {
            return ValueSet.between(low, high);
        }
        long[] bits = Bitmap.newWords(high - low + 1);
        for (int i = 0; i <= high - low; i++) {
            bits[i / Long.SIZE] |= set.contains(sorted[low + i]) ? 1L << i : 0;
        }
        return new ValueSet(low, high, bits);
    }

    private void lookUp(long[] values, int count) {
        long[] sorted = entries();
        for (int i = 0; i < count; i++) {
            values[i] = sorted[(int) values[i]];
        }
    }

    private long[] entries() {
        if (entries == null) {
            entries = new long[size];
            storedEntries.read(0, size, entries);
        }
        return entries;
    }
}
