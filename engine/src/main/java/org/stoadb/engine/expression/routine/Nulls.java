package org.stoadb.engine.expression.routine;

import java.util.Arrays;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

/** Passes NULLs from operands to results. */
public final class Nulls {
    private Nulls() {}

    /** Makes NULL the rows of a freshly reset result that are NULL in an operand. */
    public static void add(Vector operand, Vector result, int rowCount) {
        boolean[] from = operand.nulls();
        if (from == null) {
            return;
        }
        boolean[] to = writable(result, rowCount);
        for (int row = 0; row < rowCount; row++) {
            to[row] |= from[row];
        }
    }

    /** Makes every row of a freshly reset result NULL. */
    public static void fill(Vector result, int rowCount) {
        Arrays.fill(writable(result, rowCount), 0, rowCount, true);
    }

    private static boolean[] writable(Vector result, int rowCount) {
        if (result.nulls() == null && result instanceof BytesVector text) {
            // What lies under a NULL must be safe to read.
            Arrays.fill(text.starts(), 0, rowCount, 0);
            Arrays.fill(text.lengths(), 0, rowCount, 0);
        }
        return result.writableNulls();
    }
}
