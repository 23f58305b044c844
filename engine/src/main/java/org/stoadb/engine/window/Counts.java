package org.stoadb.engine.window;

import org.jspecify.annotations.Nullable;
import org.stoadb.type.Form;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** A number of rows for each row of a block, or one for them all. */
record Counts(LongVector values, int rowMask) {
    static final int EACH_ROW = -1;
    static final Counts ONE = constant(1L);

    /** More than any block has rows, and little enough that sums with it cannot overflow. */
    private static final long HUGE = 1L << 40;

    static Counts constant(@Nullable Long value) {
        return new Counts((LongVector) Vector.ofValues(Form.LONG, new Object[] {value}), 0);
    }

    boolean isNull(int row) {
        return values.isNull(row & rowMask);
    }

    long get(int row) {
        return Math.max(-HUGE, Math.min(HUGE, values.values()[row & rowMask]));
    }
}
