package org.stoadb.storage.encoding;

import org.jspecify.annotations.Nullable;
import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.integer.Bitmap;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.ValueSet;
import org.stoadb.vector.Vector;

/** A bitmap of the NULL rows, over a chunk that holds some harmless value in their places. */
final class NullableChunk extends Chunk {
    static final int TAG = 1;

    private final Bitmap nulls;
    private final Chunk values;

    NullableChunk(ByteReader in, int rowCount, @Nullable Dictionary shared) {
        nulls = new Bitmap(in, rowCount);
        values = Chunk.open(in, shared);
    }

    @Override
    void readRows(int firstRow, int count, Vector target) {
        values.readRows(firstRow, count, target);
        if (nulls.hasOnes(firstRow, firstRow + count)) {
            long[] words = nulls.words();
            boolean[] flags = target.writableNulls();
            for (int i = 0; i < count; i++) {
                flags[i] = Bitmap.bit(words, firstRow + i) != 0;
            }
        }
    }

    @Override
    void gatherRows(int[] rows, int count, Vector target) {
        values.gatherRows(rows, count, target);
        if (nulls.hasOnes(rows[0], rows[count - 1] + 1)) {
            long[] words = nulls.words();
            boolean[] flags = target.writableNulls();
            for (int i = 0; i < count; i++) {
                flags[i] = Bitmap.bit(words, rows[i]) != 0;
            }
        }
    }

    @Override
    public @Nullable Dictionary dictionary() {
        return values.dictionary();
    }

    @Override
    public int select(int firstRow, int count, ValueSet set, int[] rows, int at) {
        return dropNulls(rows, at, values.select(firstRow, count, set, rows, at));
    }

    @Override
    public int dropNulls(int[] rows, int count, Vector scratch) {
        return dropNulls(rows, 0, count);
    }

    private int dropNulls(int[] rows, int at, int end) {
        long[] words = nulls.words();
        int kept = at;
        for (int i = at; i < end; i++) {
            int row = rows[i];
            rows[kept] = row;
            kept += 1 - Bitmap.bit(words, row);
        }
        return kept;
    }
}
