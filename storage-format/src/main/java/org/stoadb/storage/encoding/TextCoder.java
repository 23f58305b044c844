package org.stoadb.storage.encoding;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stoadb.type.Words;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;

/** Codes a chunk's text into a dictionary of its own, and gives up early on text that seldom repeats. */
final class TextCoder {
    private static final int BLOCK_ROWS = 1024;
    private static final int ROWS_BETWEEN_CHECKS = 8 * BLOCK_ROWS;

    /** So few values are worth coding though none repeats: those of a small table that others are joined to. */
    private static final int FEW_VALUES = 1024;

    private static final int FEW_BYTES = 1 << 16;

    /** A column is coded if its chunks seem to be drawn from at most so many values. */
    private static final long MAX_POPULATION = 400_000;

    private static final int RECENT_BITS = 10;

    private final DictionaryBuilder entries = new DictionaryBuilder();
    private final BytesVector coded = new BytesVector();
    private long[] codes = {};

    /** The codes of recent values that fit one word with their length, as flags and most categories do. */
    private final long[] recentValues = new long[1 << RECENT_BITS];

    private final int[] recentCodes = new int[1 << RECENT_BITS];

    /** Returns the same rows as codes, valid until the next call; or null if a dictionary would not pay. */
    @Nullable
    BytesVector tryCoding(BytesVector text, int rowCount) {
        codes = codes.length < rowCount ? new long[rowCount] : codes;
        entries.clear();
        Arrays.fill(recentValues, -1);
        int[] newCodes = newCodesFor(text.dictionary(), rowCount);
        int valueCount = 0;
        int checkAt = ROWS_BETWEEN_CHECKS;
        for (int from = 0; from < rowCount; from += BLOCK_ROWS) {
            int to = Math.min(from + BLOCK_ROWS, rowCount);
            valueCount += newCodes == null ? code(text, from, to) : recode(text, from, to, newCodes);
            if (valueCount >= checkAt || to == rowCount) {
                if (!pays(valueCount)) {
                    return null;
                }
                checkAt += ROWS_BETWEEN_CHECKS;
            }
        }
        if (valueCount == 0) {
            return null;
        }
        System.arraycopy(codes, 0, coded.resetCoded(entries.snapshot(), rowCount), 0, rowCount);
        boolean[] nulls = text.nulls();
        if (nulls != null) {
            System.arraycopy(nulls, 0, coded.writableNulls(), 0, rowCount);
        }
        return coded;
    }

    /** Among {@code n} draws from {@code p} values, about {@code n * n / (2 * p)} repeat an earlier one. */
    private boolean pays(long valueCount) {
        long repeats = valueCount - entries.size();
        return (entries.size() <= FEW_VALUES && entries.byteCount() <= FEW_BYTES)
                || 2 * MAX_POPULATION * repeats >= Math.max(valueCount * valueCount, 8 * MAX_POPULATION);
    }

    /** A place for the new code of each entry of a dictionary that is small enough to clear. */
    private static int @Nullable [] newCodesFor(@Nullable Dictionary dictionary, int rowCount) {
        if (dictionary == null || dictionary.size() > 4L * rowCount) {
            return null;
        }
        int[] newCodes = new int[dictionary.size()];
        Arrays.fill(newCodes, -1);
        return newCodes;
    }

    /** Returns how many of the rows are not NULL. */
    private int code(BytesVector text, int from, int to) {
        int valueCount = 0;
        for (int row = from; row < to; row++) {
            codes[row] = 0;
            if (!text.isNull(row)) {
                codes[row] = codeOf(text.data(), text.start(row), text.length(row));
                valueCount++;
            }
        }
        return valueCount;
    }

    private int codeOf(byte[] data, int start, int length) {
        if (length >= Long.BYTES) {
            return entries.add(data, start, length);
        }
        long value = (Words.get(data, start) & Words.firstBytes(length)) << Byte.SIZE | length;
        int slot = Words.slotOf(value, RECENT_BITS);
        if (recentValues[slot] != value) {
            recentValues[slot] = value;
            recentCodes[slot] = entries.add(data, start, length);
        }
        return recentCodes[slot];
    }

    private int recode(BytesVector text, int from, int to, int[] newCodes) {
        int valueCount = 0;
        for (int row = from; row < to; row++) {
            codes[row] = 0;
            if (!text.isNull(row)) {
                int old = (int) text.codes()[row];
                if (newCodes[old] < 0) {
                    newCodes[old] = entries.add(text.data(), text.start(row), text.length(row));
                }
                codes[row] = newCodes[old];
                valueCount++;
            }
        }
        return valueCount;
    }
}
