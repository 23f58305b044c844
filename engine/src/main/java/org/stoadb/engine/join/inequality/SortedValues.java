package org.stoadb.engine.join.inequality;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.sort.SortKey;
import org.stoadb.type.Doubles;
import org.stoadb.type.Form;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** The right values of an inequality, in ranges that are sorted so that the matches of any left value come first. */
final class SortedValues {
    private final Inequality inequality;
    private final SortKey order;
    private final Vector values;
    /** Longs that ascend as the values do, if those are numbers without NULLs. */
    private final long @Nullable [] words;

    SortedValues(Inequality inequality, Vector values, int count, QueryContext context) {
        this.inequality = inequality;
        this.order = inequality.matchesFirst();
        this.values = values;
        if (values.nulls() == null && (values.form() == Form.LONG || values.form() == Form.DOUBLE)) {
            context.reserve(SortedSide.PURPOSE).resize((long) Long.BYTES * count);
            this.words = new long[count];
            Arrays.setAll(words, row -> word(values, row));
        } else {
            this.words = null;
        }
    }

    /** Shortens a range, for each listed left row, to the values that match that row. */
    void keepMatches(Batch left, int[] leftRows, int count, int[] starts, int[] ends) {
        Vector sought = left.column(inequality.leftColumn());
        if (words != null) {
            searchWords(words, sought, leftRows, count, starts, ends);
        }
        for (int i = 0; i < count; i++) {
            if (sought.isNull(leftRows[i])) {
                ends[i] = starts[i];
            } else if (words == null) {
                ends[i] = order.search(
                        values, starts[i], ends[i], SortKey.NO_GUESS, sought, leftRows[i], inequality.admitsEqual());
            }
        }
    }

    /** All the searches take each step together and without a branch, so that their cache misses overlap. */
    private void searchWords(long[] sorted, Vector sought, int[] rows, int count, int[] starts, int[] ends) {
        long[] bounds = new long[count];
        int[] lows = Arrays.copyOf(starts, count);
        int longest = 0;
        for (int i = 0; i < count; i++) {
            long word = word(sought, rows[i]);
            boolean matchesNothing = word == Long.MIN_VALUE && !inequality.admitsEqual();
            bounds[i] = inequality.admitsEqual() ? word : word - 1;
            ends[i] = matchesNothing ? starts[i] : ends[i];
            longest = Math.max(longest, ends[i] - starts[i]);
        }
        for (int step = Integer.highestOneBit(longest); step > 0; step >>>= 1) {
            advance(sorted, bounds, lows, ends, step);
        }
        System.arraycopy(lows, 0, ends, 0, count);
    }

    private static void advance(long[] sorted, long[] bounds, int[] lows, int[] ends, int step) {
        for (int i = 0; i < bounds.length; i++) {
            int low = lows[i];
            int next = Math.min(low + step, ends[i]);
            lows[i] = sorted[Math.max(0, next - 1)] <= bounds[i] ? next : low;
        }
    }

    private long word(Vector vector, int row) {
        long word = vector instanceof DoubleVector doubles
                ? Doubles.orderKey(doubles.values()[row])
                : ((LongVector) vector).values()[row];
        return order.descending() ? ~word : word;
    }
}
