package org.stoadb.storage.encoding.integer;

import java.util.Arrays;
import org.stoadb.jit.Outline;
import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.buffer.ByteWriter;
import org.stoadb.storage.encoding.buffer.Scratch;
import org.stoadb.vector.ValueSet;

/** Runs of equal values: a bitmap of the rows that differ from the one before, and a value for each run. */
final class RunStream extends IntegerStream {
    static final int TAG = 4;

    /** So many rows are written for every selected run, because a loop of its own length would be mispredicted. */
    private static final int SHORT_RUN = 8;

    /** Runs this long on average are filled one by one. */
    private static final int LONG_RUN = 32;

    /** Below this share of runs selected, finding each is quicker than listing them all. */
    private static final int FEW_RUNS_ONE_IN = 8;

    private final Bitmap changes;
    private final IntegerStream values;
    private final Scratch runs = new Scratch();
    private final Scratch starts = new Scratch();

    RunStream(ByteReader in, int count) {
        changes = new Bitmap(in, count);
        values = open(in, changes.oneCount() + 1);
    }

    /** Moves the runs' values to the start of the array, for the caller to write, and returns how many there are. */
    static int writeHeader(long[] values, int count, ByteWriter out) {
        long[] words = Bitmap.newWords(count);
        int lastRun = 0;
        for (int row = 0; row < count; row += Long.SIZE) {
            long word = compact(values, row, Math.min(row + Long.SIZE, count), lastRun);
            words[row / Long.SIZE] = word;
            lastRun += Long.bitCount(word);
        }
        out.putByte(TAG);
        Bitmap.write(words, count, out);
        return lastRun + 1;
    }

    private static long compact(long[] values, int from, int to, int run) {
        long word = 0;
        long previous = values[run];
        for (int row = from; row < to; row++) {
            long value = values[row];
            long differs = IntegerProfile.differs(value, previous);
            word |= differs << row;
            run += (int) differs;
            values[run] = value;
            previous = value;
        }
        return word;
    }

    @Override
    public long get(int row) {
        return values.get(changes.onesThrough(row));
    }

    @Override
    public void read(int firstRow, int count, long[] out) {
        int firstRun = changes.onesThrough(firstRow);
        int runCount = changes.onesThrough(firstRow + count - 1) - firstRun + 1;
        long[] runValues = runs.longs(runCount);
        Outline.run(() -> values.read(firstRun, runCount, runValues));

        if (runCount * LONG_RUN > count) {
            expand(changes.words(), firstRow, count, runValues, out);
            return;
        }
        int[] bounds = boundsOfRuns(firstRow, count, runCount);
        for (int run = 0; run < runCount; run++) {
            Arrays.fill(out, bounds[run] - firstRow, bounds[run + 1] - firstRow, runValues[run]);
        }
    }

    /** Goes through the bitmap a byte at a time. The first row's bit is already counted in its run. */
    private static void expand(long[] words, int firstRow, int count, long[] runValues, long[] out) {
        int run = -Bitmap.bit(words, firstRow);
        int i = 0;
        for (; i < count && (firstRow + i) % Byte.SIZE != 0; i++) {
            out[i] = runValues[run += Bitmap.bit(words, firstRow + i)];
        }
        for (; i <= count - Byte.SIZE; i += Byte.SIZE) {
            int bits = (int) (words[(firstRow + i) >>> 6] >>> (firstRow + i));
            out[i] = runValues[run + (bits & 1)];
            out[i + 1] = runValues[run + Integer.bitCount(bits & 0x03)];
            out[i + 2] = runValues[run + Integer.bitCount(bits & 0x07)];
            out[i + 3] = runValues[run + Integer.bitCount(bits & 0x0F)];
            out[i + 4] = runValues[run + Integer.bitCount(bits & 0x1F)];
            out[i + 5] = runValues[run + Integer.bitCount(bits & 0x3F)];
            out[i + 6] = runValues[run + Integer.bitCount(bits & 0x7F)];
            out[i + 7] = runValues[run += Integer.bitCount(bits & 0xFF)];
        }
        for (; i < count; i++) {
            out[i] = runValues[run += Bitmap.bit(words, firstRow + i)];
        }
    }

    /** Where each run starts within a range of rows, and where the last ends. */
    private int[] boundsOfRuns(int firstRow, int count, int runCount) {
        int[] bounds = starts.ints(runCount + 1);
        bounds[0] = firstRow;
        changes.listOnes(firstRow + 1, firstRow + count, bounds, 1);
        bounds[runCount] = firstRow + count;
        return bounds;
    }

    /** As {@link #boundsOfRuns}, but right only at both ends of the listed runs. */
    private int[] boundsOfSome(int firstRow, int count, int runCount, int[] listed, int listedCount) {
        int firstRun = changes.onesThrough(firstRow);
        int[] bounds = starts.ints(runCount + 1);
        for (int i = 0, row = firstRow; i < listedCount; i++) {
            int run = listed[i] - firstRun;
            bounds[run] = run == 0 ? firstRow : changes.rowOfOne(listed[i], row);
            row = bounds[run];
            bounds[run + 1] = run + 1 == runCount ? firstRow + count : changes.nextOne(row + 1);
        }
        return bounds;
    }

    @Override
    public void gather(int[] rows, int count, long[] out) {
        if (!gatherIfDense(rows, count, out)) {
            int[] runOfRow = runs.ints(count);
            changes.onesThrough(rows, count, runOfRow);
            values.gather(runOfRow, count, out);
        }
    }

    @Override
    public int select(int firstRow, int count, ValueSet set, int[] rows, int at) {
        int end = firstRow + count;
        int firstRun = changes.onesThrough(firstRow);
        int runCount = changes.onesThrough(end - 1) - firstRun + 1;
        int[] selected = runs.ints(runCount);
        int selectedCount = Outline.get(() -> values.select(firstRun, runCount, set, selected, 0));
        if (selectedCount == 0 || selectedCount == runCount) {
            return selectedCount == 0 ? at : selectAll(firstRow, count, rows, at);
        }

        int[] bounds = selectedCount * FEW_RUNS_ONE_IN < runCount
                ? boundsOfSome(firstRow, count, runCount, selected, selectedCount)
                : boundsOfRuns(firstRow, count, runCount);
        for (int i = 0; i < selectedCount; i++) {
            int from = bounds[selected[i] - firstRun];
            int length = bounds[selected[i] - firstRun + 1] - from;
            if (length <= SHORT_RUN && from + SHORT_RUN <= end) {
                for (int row = 0; row < SHORT_RUN; row++) {
                    rows[at + row] = from + row;
                }
                at += length;
            } else {
                at = selectAll(from, length, rows, at);
            }
        }
        return at;
    }
}
