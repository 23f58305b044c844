package org.stoadb.storage.statistics;

import com.dynatrace.hash4j.distinctcount.UltraLogLog;
import java.util.Arrays;
import org.stoadb.type.Bytes;
import org.stoadb.type.Doubles;
import org.stoadb.type.Hashing;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Computes the statistics of one vector, a block at a time so that each loop is short and soon compiled. */
final class StatisticsCollector {
    private static final int BLOCK_ROWS = 1024;

    /** Repeats are found with a flag for each possible value, rather than hashed, if the flags are this few a row. */
    private static final int MAX_FLAGS_PER_ROW = 2;

    private final Vector values;
    private final int rowCount;
    private final UltraLogLog distinct = DistinctSketch.newCounter();
    private int minRow;
    private int maxRow;

    private StatisticsCollector(Vector values, int rowCount) {
        this.values = values;
        this.rowCount = rowCount;
    }

    static ChunkStatistics collect(Vector vector, int rowCount) {
        Vector present = vector;
        int count = rowCount;
        boolean[] nulls = vector.nulls();
        if (nulls != null) {
            int[] rows = new int[rowCount];
            count = listRows(nulls, false, rowCount, rows);
            present = Vector.of(vector.form());
            present.gather(vector, rows, count);
        }
        ChunkStatistics ofNulls = ChunkStatistics.ofNulls(rowCount - count);
        return count == 0
                ? ofNulls
                : new StatisticsCollector(present, count).summarize().merge(ofNulls);
    }

    private ChunkStatistics summarize() {
        if (values instanceof LongVector longs) {
            return ofLongs(longs.values());
        } else if (values instanceof DoubleVector doubles) {
            return ofDoubles(doubles.values());
        } else if (values instanceof Int128Vector wide) {
            return wide.highs() == null ? ofLongs(wide.lows()) : ofWide(wide);
        }
        return ofText((BytesVector) values);
    }

    private ChunkStatistics ofDoubles(double[] doubles) {
        long[] keys = new long[rowCount];
        for (int row = 0; row < rowCount; row++) {
            keys[row] = Doubles.orderKey(doubles[row]);
        }
        return ofLongs(keys);
    }

    /** Takes longs that are ordered as the values are. */
    private ChunkStatistics ofLongs(long[] keys) {
        for (int from = 0; from < rowCount; from += BLOCK_ROWS) {
            findBounds(keys, from, blockEnd(from));
        }
        long min = keys[minRow];
        long range = keys[maxRow] - min;
        if (range >= 0 && range < (long) MAX_FLAGS_PER_ROW * rowCount) {
            boolean[] seen = flagsOf(keys, min, (int) range + 1);
            for (int from = 0; from < seen.length; from += BLOCK_ROWS) {
                countFlagged(seen, min, from, Math.min(from + BLOCK_ROWS, seen.length));
            }
        } else {
            for (int from = 0; from < rowCount; from += BLOCK_ROWS) {
                countLongs(keys, from, blockEnd(from));
            }
        }
        return result(ascends(keys));
    }

    private ChunkStatistics ofWide(Int128Vector wide) {
        for (int row = 0; row < rowCount; row++) {
            long low = wide.lows()[row];
            long high = wide.high(row);
            // A value hashes alike in narrow and wide chunks, whose sketches are merged.
            distinct.add(high == low >> 63 ? Hashing.of(low) : Hashing.combine(Hashing.of(high), low));
            minRow = wide.compare(row, wide, minRow) < 0 ? row : minRow;
            maxRow = wide.compare(row, wide, maxRow) > 0 ? row : maxRow;
        }
        return result(ascends());
    }

    private ChunkStatistics ofText(BytesVector text) {
        Dictionary dictionary = text.dictionary();
        BytesVector entries = text;
        int count = rowCount;
        if (dictionary != null && dictionary.size() <= MAX_FLAGS_PER_ROW * rowCount) {
            int[] used = new int[dictionary.size()];
            count = listRows(flagsOf(text.codes(), 0, used.length), true, used.length, used);
            entries = new BytesVector();
            long[] codes = entries.resetCoded(dictionary, count);
            for (int i = 0; i < count; i++) {
                codes[i] = used[i];
            }
        }
        for (int from = 0; from < count; from += BLOCK_ROWS) {
            visitText(entries, from, Math.min(from + BLOCK_ROWS, count));
        }
        Bytes min = Bounds.below(entries.get(minRow));
        Bytes max = Bounds.above(entries.get(maxRow));
        return new ChunkStatistics(rowCount, 0, min, max, count == 1 || ascends(), new DistinctSketch(distinct));
    }

    private void visitText(BytesVector text, int from, int to) {
        byte[] data = text.data();
        int low = firstByte(text, minRow);
        int high = firstByte(text, maxRow);
        for (int row = from; row < to; row++) {
            distinct.add(Hashing.of(data, text.start(row), text.length(row)));
            int first = firstByte(text, row);
            if (first <= low && compare(text, row, minRow) < 0) {
                minRow = row;
                low = first;
            } else if (first >= high && compare(text, row, maxRow) > 0) {
                maxRow = row;
                high = first;
            }
        }
    }

    private static int firstByte(BytesVector text, int row) {
        return text.length(row) == 0 ? -1 : text.data()[text.start(row)] & 0xFF;
    }

    private static int compare(BytesVector text, int row, int otherRow) {
        int start = text.start(row);
        int other = text.start(otherRow);
        byte[] data = text.data();
        return Arrays.compareUnsigned(
                data, start, start + text.length(row), data, other, other + text.length(otherRow));
    }

    private void findBounds(long[] keys, int from, int to) {
        long min = keys[minRow];
        long max = keys[maxRow];
        for (int row = from; row < to; row++) {
            if (keys[row] < min) {
                min = keys[row];
                minRow = row;
            }
            if (keys[row] >= max) {
                max = keys[row];
                maxRow = row;
            }
        }
    }

    private boolean[] flagsOf(long[] keys, long min, int flagCount) {
        boolean[] seen = new boolean[flagCount];
        for (int from = 0; from < rowCount; from += BLOCK_ROWS) {
            flag(keys, min, from, blockEnd(from), seen);
        }
        return seen;
    }

    private static void flag(long[] keys, long min, int from, int to, boolean[] seen) {
        for (int row = from; row < to; row++) {
            seen[(int) (keys[row] - min)] = true;
        }
    }

    private void countFlagged(boolean[] seen, long min, int from, int to) {
        for (int i = from; i < to; i++) {
            if (seen[i]) {
                distinct.add(Hashing.of(min + i));
            }
        }
    }

    private void countLongs(long[] keys, int from, int to) {
        for (int row = from; row < to; row++) {
            distinct.add(Hashing.of(keys[row]));
        }
    }

    private static int listRows(boolean[] flags, boolean wanted, int count, int[] rows) {
        int listed = 0;
        for (int row = 0; row < count; row++) {
            rows[listed] = row;
            listed += flags[row] == wanted ? 1 : 0;
        }
        return listed;
    }

    private boolean ascends(long[] keys) {
        int row = 1;
        while (row < rowCount && keys[row - 1] <= keys[row]) {
            row++;
        }
        return row == rowCount;
    }

    private boolean ascends() {
        int row = 1;
        while (row < rowCount && values.compare(row - 1, values, row) <= 0) {
            row++;
        }
        return row == rowCount;
    }

    private int blockEnd(int from) {
        return Math.min(from + BLOCK_ROWS, rowCount);
    }

    private ChunkStatistics result(boolean ascending) {
        return new ChunkStatistics(
                rowCount, 0, values.value(minRow), values.value(maxRow), ascending, new DistinctSketch(distinct));
    }
}
