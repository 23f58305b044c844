package org.stoadb.jdbc;

import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.jdbc.base.SqlExceptions;
import org.stoadb.sql.Cancellation;

/** One execution of a statement. Its timeout counts the time spent in the database, not that between fetches. */
final class Run {
    private final Cancellation cancellation = new Cancellation();
    private final int timeoutSeconds;
    private long spentNanos;
    private volatile boolean timedOut;

    /** A timeout of 0 is none. */
    Run(int timeoutSeconds) {
        this.timeoutSeconds = timeoutSeconds;
    }

    Cancellation cancellation() {
        return cancellation;
    }

    <T extends @Nullable Object> T call(Supplier<T> work) throws SQLException {
        if (timeoutSeconds == 0) {
            return SqlExceptions.call(work);
        }
        long start = System.nanoTime();
        long leftNanos = TimeUnit.SECONDS.toNanos(timeoutSeconds) - spentNanos;
        Future<?> alarm = Alarms.CLOCK.schedule(this::timeOut, leftNanos, TimeUnit.NANOSECONDS);
        try {
            return work.get();
        } catch (StoaException e) {
            throw timedOut && e.state() == SqlState.CANCELLED
                    ? new SQLTimeoutException(e.getMessage(), e.state().code(), e)
                    : SqlExceptions.of(e);
        } finally {
            alarm.cancel(false);
            spentNanos += System.nanoTime() - start;
        }
    }

    private void timeOut() {
        timedOut = true;
        cancellation.cancel("the statement ran past its timeout of " + timeoutSeconds + " s");
    }

    /** A thread that lives only while alarms are set. */
    private static final class Alarms {
        static final ScheduledThreadPoolExecutor CLOCK = new ScheduledThreadPoolExecutor(1, task -> {
            Thread thread = new Thread(task, "stoa-timeouts");
            thread.setDaemon(true);
            return thread;
        });

        static {
            CLOCK.setRemoveOnCancelPolicy(true);
            CLOCK.setKeepAliveTime(1, TimeUnit.SECONDS);
            CLOCK.allowCoreThreadTimeOut(true);
        }

        private Alarms() {}
    }
}
