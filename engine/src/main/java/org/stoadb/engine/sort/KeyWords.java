package org.stoadb.engine.sort;

import org.stoadb.type.Doubles;
import org.stoadb.type.Int128;
import org.stoadb.type.Words;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/**
 * Normalizes values to sequences of signed longs, or <em>words</em>, that compare as the values do. Word 0 places the
 * NULLs. Numbers have one or two more, coded text has its rank, and other text has a word for every seven bytes.
 */
final class KeyWords {
    private static final int NULL_WORD = 0;
    private static final int BYTES_PER_WORD = 7;

    private final SortKey key;
    private final Vector vector;
    private final int[] ranks;

    /** @param ranks of the codes of coded text, or {@link DictionaryRanks#UNRANKED} */
    KeyWords(SortKey key, Vector vector, int[] ranks) {
        this.key = key;
        this.vector = vector;
        this.ranks = ranks;
    }

    /**
     * Writes for each row a single word that means the same in every vector. A row with a lesser word comes first; rows
     * with equal words may come in either order.
     */
    static void summarize(SortKey key, Vector vector, int[] rows, int count, long[] words) {
        if (vector instanceof Int128Vector wide) {
            for (int i = 0; i < count; i++) {
                Int128 value = wide.get(rows[i]);
                long saturated = value.fitsLong() ? value.low() : (value.high() >> 63) ^ Long.MAX_VALUE;
                words[i] = key.descending() ? ~saturated : saturated;
            }
        } else {
            new KeyWords(key, vector, DictionaryRanks.UNRANKED).load(NULL_WORD + 1, rows, 0, count, words);
        }
        for (int i = 0; vector.nulls() != null && i < count; i++) {
            if (vector.isNull(rows[i])) {
                words[i] = key.nullsFirst() ? Long.MIN_VALUE : Long.MAX_VALUE;
            }
        }
    }

    int firstWord() {
        return vector.nulls() == null ? NULL_WORD + 1 : NULL_WORD;
    }

    /** Writes one word of {@code rows[from]} onwards, and returns whether any of them has a further word. */
    boolean load(int word, int[] rows, int from, int count, long[] words) {
        if (word == NULL_WORD) {
            for (int i = 0; i < count; i++) {
                words[i] = vector.isNull(rows[from + i]) != key.nullsFirst() ? 1 : 0;
            }
            return true;
        }
        boolean hasMore = loadValues(word - 1, rows, from, count, words);
        if (key.descending()) {
            invert(words, count);
        }
        boolean[] nulls = vector.nulls();
        if (nulls != null) {
            levelNulls(nulls, rows, from, count, words);
        }
        return hasMore;
    }

    private boolean loadValues(int part, int[] rows, int from, int count, long[] words) {
        if (vector instanceof LongVector longs) {
            gather(longs.values(), 0, rows, from, count, words);
        } else if (vector instanceof DoubleVector doubles) {
            gather(doubles.values(), rows, from, count, words);
        } else if (vector instanceof Int128Vector wide) {
            long[] highs = wide.highs();
            if (highs != null && part == 0) {
                gather(highs, 0, rows, from, count, words);
                return true;
            }
            gather(wide.lows(), highs == null ? 0 : Long.MIN_VALUE, rows, from, count, words);
        } else if (ranks.length > 0) {
            gatherRanks(((BytesVector) vector).codes(), rows, from, count, words);
        } else {
            return gatherBytes((BytesVector) vector, part * BYTES_PER_WORD, rows, from, count, words);
        }
        return false;
    }

    private static void gather(long[] values, long flip, int[] rows, int from, int count, long[] words) {
        for (int i = 0; i < count; i++) {
            words[i] = values[rows[from + i]] ^ flip;
        }
    }

    private static void gather(double[] values, int[] rows, int from, int count, long[] words) {
        for (int i = 0; i < count; i++) {
            words[i] = Doubles.orderKey(values[rows[from + i]]);
        }
    }

    private void gatherRanks(long[] codes, int[] rows, int from, int count, long[] words) {
        for (int i = 0; i < count; i++) {
            words[i] = ranks[(int) codes[rows[from + i]]];
        }
    }

    private static boolean gatherBytes(BytesVector text, int offset, int[] rows, int from, int count, long[] words) {
        int longest = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[from + i];
            int remaining = Math.max(0, text.length(row) - offset);
            words[i] = textWord(text.data(), text.start(row) + offset, remaining);
            longest = Math.max(longest, remaining);
        }
        return longest > BYTES_PER_WORD;
    }

    /** Seven bytes, padded with zeros, and then the length, which parts a short value from one that ends in zeros. */
    private static long textWord(byte[] data, int start, int length) {
        int taken = Math.min(length, BYTES_PER_WORD);
        long bytes = 0;
        if (start <= data.length - Long.BYTES) {
            bytes = Long.reverseBytes(Words.getWhole(data, start)) & ~(-1L >>> (Byte.SIZE * taken));
        } else {
            for (int i = 0; i < taken; i++) {
                bytes |= (data[start + i] & 0xFFL) << (Byte.SIZE * (BYTES_PER_WORD - i));
            }
        }
        return (bytes | taken) ^ Long.MIN_VALUE;
    }

    private static void invert(long[] words, int count) {
        for (int i = 0; i < count; i++) {
            words[i] = ~words[i];
        }
    }

    /** Gives all NULLs one word, and one that is there already, so that they do not widen the range. */
    private static void levelNulls(boolean[] nulls, int[] rows, int from, int count, long[] words) {
        int model = 0;
        while (model < count - 1 && nulls[rows[from + model]]) {
            model++;
        }
        long word = words[model];
        for (int i = 0; i < count; i++) {
            words[i] = nulls[rows[from + i]] ? word : words[i];
        }
    }
}
