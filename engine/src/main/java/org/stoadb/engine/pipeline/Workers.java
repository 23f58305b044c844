package org.stoadb.engine.pipeline;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;

/** The daemon threads that help the callers of one database. They start on demand and end when idle. */
public final class Workers implements AutoCloseable {
    private static final int SPINS_BEFORE_PARKING = 2_000;

    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "stoa-worker");
        thread.setDaemon(true);
        return thread;
    });

    /** Runs work in the background. */
    void submit(Runnable work) {
        threads.execute(work);
    }

    /** Runs tasks that do not throw on the calling thread and some helpers, and returns when all have ended. */
    void run(int taskCount, int threadCount, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        AtomicInteger unfinished = new AtomicInteger(taskCount);
        Thread caller = Thread.currentThread();
        Runnable work = () -> {
            for (int index; (index = next.getAndIncrement()) < taskCount; ) {
                task.accept(index);
                if (unfinished.decrementAndGet() == 0) {
                    LockSupport.unpark(caller);
                }
            }
        };
        for (int helper = 1; helper < Math.min(taskCount, threadCount); helper++) {
            threads.execute(work);
        }
        work.run();
        // The helpers usually end within microseconds, which is less than it takes to wake a parked thread.
        for (long spins = 0; unfinished.get() > 0; spins++) {
            if (spins < SPINS_BEFORE_PARKING) {
                Thread.onSpinWait();
            } else {
                LockSupport.park(this);
            }
        }
    }

    @Override
    public void close() {
        threads.shutdown();
    }
}
