package org.stoadb.engine.function.text;

import java.util.Arrays;
import java.util.List;
import org.stoadb.engine.batch.Selection;
import org.stoadb.vector.BytesVector;

/**
 * Matches batches against one pattern. If the pattern needs some bytes anywhere in the text and the values lie side by
 * side, it searches for them in one pass over the batch, and tries the whole pattern only on rows that have them.
 */
final class LikeKernel {
    private final LikePattern pattern;
    private final List<Needle> needles;

    /** For each needle, the share of rows that had it when it was last used. The rarest is used next. */
    private final double[] hitRates;

    private final BlockSearch search = new BlockSearch();
    private final Selection hitRows = new Selection();

    LikeKernel(LikePattern pattern) {
        this.pattern = pattern;
        this.needles = pattern.requiredNeedles();
        this.hitRates = new double[needles.size()];
    }

    void match(BytesVector text, int rowCount, long[] matches) {
        int end =
                needles.isEmpty() || text.dictionary() != null ? -1 : denseEnd(text.starts(), text.lengths(), rowCount);
        if (end < 0) {
            matchEach(text, rowCount, matches);
            return;
        }
        int rarest = rarestNeedle();
        int[] rows = hitRows.withRoomFor(rowCount);
        int count = findRows(needles.get(rarest), text, end, rowCount, rows);
        hitRates[rarest] = (double) count / rowCount;
        Arrays.fill(matches, 0, rowCount, 0);
        for (int i = 0; i < count; i++) {
            matches[rows[i]] = pattern.matches(text.get(rows[i])) ? 1 : 0;
        }
    }

    private void matchEach(BytesVector text, int rowCount, long[] matches) {
        for (int row = 0; row < rowCount; row++) {
            matches[row] = pattern.matches(text.get(row)) ? 1 : 0;
        }
    }

    private int rarestNeedle() {
        int rarest = 0;
        for (int i = 1; i < hitRates.length; i++) {
            rarest = hitRates[i] < hitRates[rarest] ? i : rarest;
        }
        return rarest;
    }

    /** Where the last value ends, if the values that are not empty ascend and fill most of their span; else -1. */
    private static int denseEnd(int[] starts, int[] lengths, int rowCount) {
        int end = 0;
        long gaps = 0;
        long filled = 0;
        for (int row = 0; row < rowCount; row++) {
            if (lengths[row] > 0) {
                if (starts[row] < end) {
                    return -1;
                }
                gaps += filled == 0 ? 0 : starts[row] - end;
                filled += lengths[row];
                end = starts[row] + lengths[row];
            }
        }
        return gaps <= filled ? end : -1;
    }

    /** Lists the rows in which the needle starts, or before which it starts in a gap. */
    private int findRows(Needle needle, BytesVector text, int end, int rowCount, int[] rows) {
        int[] starts = text.starts();
        int[] lengths = text.lengths();
        int count = 0;
        search.reset();
        for (int row = 0; row < rowCount; row++) {
            if (lengths[row] > 0) {
                int hit = search.find(needle, text.data(), starts[row], end);
                if (hit < 0) {
                    break;
                }
                while (starts[row] + lengths[row] <= hit || lengths[row] == 0) {
                    row++;
                }
                rows[count++] = row;
            }
        }
        return count;
    }
}
