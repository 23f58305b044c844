package org.stoadb.engine.sort;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.batch.Selection;
import org.stoadb.type.DataType;
import org.stoadb.type.Doubles;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Finds the rows of a batch that sort before a given row. A key is fetched only for rows that tie on those before. */
final class Threshold {
    private final List<SortKey> keys;
    private final Vector[] scratch;
    private final Selection ties = new Selection();
    private final BitSet worseCodes = new BitSet();
    private @Nullable Dictionary dictionary;
    private long rowsInDictionary;
    private int[] tied = {};
    private int[] better = {};
    private int betterCount;

    Threshold(List<DataType> types, List<SortKey> keys) {
        this.keys = keys;
        this.scratch = new Vector[keys.size()];
        Arrays.setAll(
                scratch, key -> Vector.of(types.get(keys.get(key).column()).form()));
    }

    /** Writes the better rows in ascending order, and returns how many there are. */
    int select(Batch batch, RowBuffer bounds, int boundRow, int[] selected) {
        better = selected;
        betterCount = 0;
        tied = ties.withRoomFor(batch.rowCount());
        int tiedCount = batch.rowCount();
        for (int i = 0; i < keys.size() && tiedCount > 0; i++) {
            SortKey key = keys.get(i);
            boolean all = tiedCount == batch.rowCount();
            if (!all) {
                batch.gather(key.column(), tied, tiedCount, scratch[i]);
            }
            Vector values = all ? batch.column(key.column()) : scratch[i];
            tiedCount = split(key, values, tiedCount, all, bounds.column(key.column()), boundRow);
        }
        Arrays.sort(better, 0, betterCount);
        return betterCount;
    }

    /** Moves the better rows out of the tied ones, drops the worse, and returns how many still tie. */
    private int split(SortKey key, Vector values, int count, boolean all, Vector bounds, int boundRow) {
        boolean plain = values.nulls() == null && !bounds.isNull(boundRow);
        long flip = key.descending() ? -1 : 0;
        if (plain && values instanceof LongVector longs) {
            return splitLongs(longs.values(), count, all, flip, ((LongVector) bounds).values()[boundRow] ^ flip);
        }
        if (plain && values instanceof DoubleVector doubles) {
            long bound = Doubles.orderKey(((DoubleVector) bounds).values()[boundRow]);
            return splitDoubles(doubles.values(), count, all, flip, bound ^ flip);
        }
        if (plain && key.equals(keys.get(0)) && values instanceof BytesVector text && remembersCodesOf(text, count)) {
            return splitCodes(key, text, count, all, bounds, boundRow);
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int comparison = key.compare(values, i, bounds, boundRow);
            if (comparison <= 0) {
                kept = keep(all ? i : tied[i], comparison == 0, kept);
            }
        }
        return kept;
    }

    /** Begins to remember once the rows compared in one dictionary outweigh the bits for its entries. */
    private boolean remembersCodesOf(BytesVector text, int count) {
        Dictionary entries = text.dictionary();
        if (entries != dictionary) {
            dictionary = entries;
            rowsInDictionary = 0;
            worseCodes.clear();
        }
        rowsInDictionary += count;
        return entries != null && rowsInDictionary > entries.size() / Long.SIZE;
    }

    /** The threshold only ever tightens, so a first key that was worse once is worse for good. */
    private int splitCodes(SortKey key, BytesVector text, int count, boolean all, Vector bounds, int boundRow) {
        long[] codes = text.codes();
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (!worseCodes.get((int) codes[i])) {
                int comparison = key.compare(text, i, bounds, boundRow);
                if (comparison > 0) {
                    worseCodes.set((int) codes[i]);
                } else {
                    kept = keep(all ? i : tied[i], comparison == 0, kept);
                }
            }
        }
        return kept;
    }

    private int splitLongs(long[] values, int count, boolean all, long flip, long bound) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            long word = values[i] ^ flip;
            if (word <= bound) {
                kept = keep(all ? i : tied[i], word == bound, kept);
            }
        }
        return kept;
    }

    private int splitDoubles(double[] values, int count, boolean all, long flip, long bound) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            long word = Doubles.orderKey(values[i]) ^ flip;
            if (word <= bound) {
                kept = keep(all ? i : tied[i], word == bound, kept);
            }
        }
        return kept;
    }

    private int keep(int row, boolean ties, int tiedCount) {
        if (ties) {
            tied[tiedCount] = row;
            return tiedCount + 1;
        }
        better[betterCount++] = row;
        return tiedCount;
    }
}
