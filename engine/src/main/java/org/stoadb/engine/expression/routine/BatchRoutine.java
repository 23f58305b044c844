package org.stoadb.engine.expression.routine;

import org.stoadb.engine.expression.Stability;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.vector.Vector;

/**
 * A function over whole vectors, for what a {@link RowRoutine} cannot say: one that takes any type or any number of
 * arguments, or that accepts NULL. Make it a record, so that equal calls are computed once.
 */
public non-sealed interface BatchRoutine extends Routine {
    /** One thread's instance, which may keep scratch space. */
    interface Kernel {
        /** Sets every row of the result, which has just been reset to hold them. Arguments may hold NULLs. */
        void apply(Vector[] arguments, int rowCount, Vector result);
    }

    Kernel open(QueryContext context);

    @Override
    default boolean mayFail() {
        return true;
    }

    @Override
    default Stability stability() {
        return Stability.IMMUTABLE;
    }
}
