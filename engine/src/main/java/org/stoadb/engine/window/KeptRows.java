package org.stoadb.engine.window;

import org.jspecify.annotations.Nullable;
import org.stoadb.vector.Vector;

/**
 * The rows of a block that a call does not skip, numbered anew from 0. In those <em>positions</em> a frame is still a
 * range, and has no gaps.
 */
final class KeptRows {
    /** In a list of rows to fetch, stands for NULL. */
    static final int NO_ROW = -1;

    private final int count;
    private final int @Nullable [] keptBefore;
    private final int[] rows;

    /** @param skipped a flag for each row, or null to keep them all */
    KeptRows(Block block, boolean @Nullable [] skipped) {
        if (skipped == null) {
            this.count = block.rowCount();
            this.keptBefore = null;
            this.rows = new int[0];
            return;
        }
        block.reserve(2L * Integer.BYTES * block.rowCount());
        this.keptBefore = new int[block.rowCount() + 1];
        this.rows = new int[block.rowCount()];
        int kept = 0;
        for (int row = 0; row < rows.length; row++) {
            rows[kept] = row;
            kept += skipped[row] ? 0 : 1;
            keptBefore[row + 1] = kept;
        }
        this.count = kept;
    }

    int count() {
        return count;
    }

    /** The number of kept rows before a row, and so its position if it is kept. */
    int before(int row) {
        return keptBefore == null ? row : keptBefore[row];
    }

    int rowAt(int position) {
        return keptBefore == null ? position : rows[position];
    }

    /** The values of the kept rows, by position. */
    Vector compact(Vector values) {
        if (keptBefore == null) {
            return values;
        }
        Vector kept = Vector.of(values.form());
        kept.gather(values, rows, count);
        return kept;
    }

    /** Gathers rows of which some may be {@link #NO_ROW}. The source is not read if they all are. */
    static void fetch(Vector source, int[] rows, Vector target) {
        int greatest = NO_ROW;
        for (int row : rows) {
            greatest = Math.max(greatest, row);
        }
        if (greatest == NO_ROW) {
            target.reset(rows.length);
        } else {
            int[] valid = new int[rows.length];
            for (int i = 0; i < rows.length; i++) {
                valid[i] = rows[i] == NO_ROW ? greatest : rows[i];
            }
            target.gather(source, valid, rows.length);
        }
        for (int i = 0; i < rows.length; i++) {
            if (rows[i] == NO_ROW) {
                target.setNull(i);
            }
        }
    }
}
