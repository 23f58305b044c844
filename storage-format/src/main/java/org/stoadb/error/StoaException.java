package org.stoadb.error;

import org.jspecify.annotations.Nullable;

/** A failure caused by a statement, its data or the machine, as opposed to a bug. Made by {@link SqlState#error}. */
public final class StoaException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final SqlState state;

    StoaException(SqlState state, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.state = state;
    }

    public SqlState state() {
        return state;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
