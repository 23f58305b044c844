package org.stoadb.sql;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;

/** The border that only a {@link StoaException} crosses. */
final class Failures {
    private Failures() {}

    static <T extends @Nullable Object> T guard(Supplier<T> work) {
        try {
            return work.get();
        } catch (RuntimeException | Error e) {
            throw translate(e);
        }
    }

    static void guard(Runnable work) {
        guard(() -> {
            work.run();
            return true;
        });
    }

    /** Calcite wraps what its callbacks throw, so the causes are searched too. */
    private static StoaException translate(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof StoaException known) {
                return known;
            } else if (cause instanceof StackOverflowError) {
                return SqlState.LIMIT_EXCEEDED.error("the statement is nested too deeply; split it into steps");
            } else if (cause instanceof OutOfMemoryError) {
                return SqlState.OUT_OF_MEMORY.error("the Java heap is full; lower memory_limit or raise -Xmx", cause);
            }
        }
        return SqlState.INTERNAL.error("internal error, which is a bug in Stoa: " + failure, failure);
    }
}
