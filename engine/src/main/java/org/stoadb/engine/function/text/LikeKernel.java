package org.stoadb.engine.function.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.routine.BatchRoutine;
import org.stoadb.engine.expression.routine.Nulls;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/**
 * Matches a batch against one pattern. If the pattern needs some bytes anywhere in the text and the values lie side by
 * side, it searches for them in one pass over the batch, and tries the whole pattern only on rows that have them.
 */
final class LikeKernel implements BatchRoutine.Kernel {
    private @Nullable LikePattern pattern;

    @Override
    public void apply(Vector[] arguments, int rowCount, Vector result) {
        if (arguments[1].isNull(0)) {
            Nulls.fill(result, rowCount);
            return;
        }
        pattern = pattern != null ? pattern : LikePattern.of(((BytesVector) arguments[1]).get(0));
        BytesVector text = (BytesVector) arguments[0];
        long[] matches = ((LongVector) result).values();
        Needle needle = pattern.requiredNeedle();
        int end = needle == null || text.dictionary() != null ? -1 : denseEnd(text.starts(), text.lengths(), rowCount);
        if (needle != null && end >= 0) {
            matchAtHits(pattern, needle, text, end, rowCount, matches);
        } else {
            matchEach(pattern, text, rowCount, matches);
        }
        Nulls.add(text, result, rowCount);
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

    private static void matchAtHits(
            LikePattern pattern, Needle needle, BytesVector text, int end, int rowCount, long[] matches) {
        int[] starts = text.starts();
        int[] lengths = text.lengths();
        Arrays.fill(matches, 0, rowCount, 0);
        int hit = -1;
        for (int row = 0; row < rowCount; row++) {
            if (hit < starts[row] && lengths[row] > 0) {
                hit = needle.find(text.data(), starts[row], end);
                if (hit < 0) {
                    return;
                }
            }
            if (hit + needle.length() <= starts[row] + lengths[row] && pattern.matches(text.get(row))) {
                matches[row] = 1;
            }
        }
    }

    private static void matchEach(LikePattern pattern, BytesVector text, int rowCount, long[] matches) {
        for (int row = 0; row < rowCount; row++) {
            matches[row] = pattern.matches(text.get(row)) ? 1 : 0;
        }
    }
}
