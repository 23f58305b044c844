package org.stoadb.engine.store;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.LockSupport;
import org.stoadb.error.SqlState;
import org.stoadb.storage.file.BlockWriter;
import org.stoadb.storage.file.DatabaseFile;

/** Gives the turn to write to this store's threads in order. The first of them vies for it with other processes. */
final class WriteQueue {
    private static final long SHORTEST_PAUSE_NANOS = 50_000;
    private static final long LONGEST_PAUSE_NANOS = 10_000_000;

    /** The end of a peer's turn is noticed after at most this part of the time waited. */
    private static final int PAUSES_PER_WAIT = 16;

    private final DatabaseFile file;
    private final Deque<Thread> waiting = new ArrayDeque<>();
    private boolean taken;

    WriteQueue(DatabaseFile file) {
        this.file = file;
    }

    /** Waits for the turn, which lasts until {@link #leave}. */
    BlockWriter enter(Duration timeout, Runnable checkCancelled) {
        Wait wait = new Wait(System.nanoTime(), timeout, checkCancelled);
        awaitThreads(wait);
        try {
            return awaitPeers(wait);
        } catch (RuntimeException | Error e) {
            passOn(true);
            throw e;
        }
    }

    void leave(BlockWriter writer) {
        try {
            writer.close();
        } finally {
            passOn(true);
        }
    }

    private record Wait(long startNanos, Duration timeout, Runnable checkCancelled) {
        void pause(long nanos) {
            checkCancelled.run();
            if (Thread.currentThread().isInterrupted()) {
                throw SqlState.CANCELLED.error("interrupted while waiting for another transaction to end");
            } else if (Duration.ofNanos(waitedNanos()).compareTo(timeout) >= 0) {
                throw SqlState.BUSY.error("another transaction has been writing for more than " + timeout.toMillis()
                        + " ms; try again once it ends");
            }
            LockSupport.parkNanos(Math.min(nanos, LONGEST_PAUSE_NANOS));
        }

        long waitedNanos() {
            return System.nanoTime() - startNanos;
        }
    }

    private void awaitThreads(Wait wait) {
        synchronized (this) {
            waiting.add(Thread.currentThread());
        }
        try {
            while (!tryTake()) {
                wait.pause(LONGEST_PAUSE_NANOS);
            }
        } catch (RuntimeException | Error e) {
            passOn(false);
            throw e;
        }
    }

    private synchronized boolean tryTake() {
        if (taken || waiting.peek() != Thread.currentThread()) {
            return false;
        }
        waiting.remove();
        taken = true;
        return true;
    }

    private synchronized void passOn(boolean hadTurn) {
        if (hadTurn) {
            taken = false;
        } else {
            waiting.remove(Thread.currentThread());
        }
        if (!waiting.isEmpty()) {
            LockSupport.unpark(waiting.peek());
        }
    }

    private BlockWriter awaitPeers(Wait wait) {
        long start = wait.waitedNanos();
        BlockWriter writer;
        while ((writer = file.tryStartWriting()) == null) {
            try {
                wait.pause(SHORTEST_PAUSE_NANOS + (wait.waitedNanos() - start) / PAUSES_PER_WAIT);
            } catch (RuntimeException | Error e) {
                file.stopWaiting();
                throw e;
            }
        }
        return writer;
    }
}
