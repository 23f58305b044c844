package org.stoadb.sql;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.pipeline.QueryContext;

/** Stops one execution from any thread, before it starts, while it runs, or while its rows stream. */
public final class Cancellation {
    private @Nullable QueryContext running;
    private @Nullable String reason;

    /** The reason becomes the message of the error that the execution ends with. */
    public synchronized void cancel(String why) {
        reason = why;
        if (running != null) {
            running.cancel(why);
        }
    }

    void attach(QueryContext context) {
        watch(context);
        context.onClose(() -> watch(null));
    }

    private synchronized void watch(@Nullable QueryContext context) {
        running = context;
        if (reason != null) {
            cancel(reason);
        }
    }
}
