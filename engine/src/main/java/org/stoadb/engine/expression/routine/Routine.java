package org.stoadb.engine.expression.routine;

import org.stoadb.engine.expression.Stability;

/** The code behind a call. Plans and threads share it, so it is immutable; equal routines compute the same thing. */
public sealed interface Routine permits RowRoutine, BatchRoutine {
    /** Whether some arguments raise an error. */
    boolean mayFail();

    /** Whether a NULL argument is known to give NULL. */
    default boolean isStrict() {
        return this instanceof RowRoutine;
    }

    Stability stability();
}
