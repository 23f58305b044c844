package org.stoadb.engine.pipeline;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.type.DataType;

/** Threads that copy the remaining morsels of a stage into a bounded queue, from which they are taken in order. */
final class ReadAhead {
    private static final long BYTES_PER_THREAD = 8 << 20;

    private final List<DataType> types;
    private final QueryContext context;
    private final long limitBytes;

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition produced = lock.newCondition();
    private final Condition consumed = lock.newCondition();
    private final Map<Integer, Morsel> morsels = new HashMap<>();
    private final Queue<RowBuffer> spares = new ArrayDeque<>();
    private @Nullable RowBuffer lent;
    private int head;
    private int runningThreads;
    private long queuedBytes;
    private boolean closed;

    /** A failure waits its turn too, so that a reader who stops earlier never sees it. */
    private static final class Morsel {
        final Queue<RowBuffer> batches = new ArrayDeque<>();
        boolean ended;

        @Nullable
        RuntimeException failure;
    }

    ReadAhead(Stage stage, List<DataType> types, int firstMorsel, int threads, QueryContext context) {
        this.types = types;
        this.context = context;
        this.limitBytes = BYTES_PER_THREAD * threads;
        this.head = firstMorsel;
        this.runningThreads = threads;
        for (int i = 0; i < threads; i++) {
            context.inBackground(() -> produce(stage), () -> signal(() -> runningThreads--));
        }
    }

    /** The next batch, valid until the following call; or null at the stage's end. */
    @Nullable
    Batch next() {
        lock.lock();
        try {
            if (lent != null) {
                spares.add(lent);
                lent = null;
            }
            while (true) {
                context.checkCancelled();
                Morsel morsel = morsels.get(head);
                if (morsel != null && !morsel.batches.isEmpty()) {
                    lent = morsel.batches.remove();
                    queuedBytes -= lent.retainedBytes();
                    consumed.signalAll();
                    return lent.asBatch();
                } else if (morsel != null && morsel.failure != null) {
                    throw morsel.failure;
                } else if (morsel != null && morsel.ended) {
                    morsels.remove(head++);
                    consumed.signalAll();
                } else if (runningThreads == 0) {
                    return null;
                } else {
                    produced.awaitUninterruptibly();
                }
            }
        } finally {
            lock.unlock();
        }
    }

    void close() {
        lock.lock();
        try {
            closed = true;
            consumed.signalAll();
            while (runningThreads > 0) {
                produced.awaitUninterruptibly();
            }
        } finally {
            lock.unlock();
        }
    }

    private void produce(Stage stage) {
        Cursor cursor = stage.cursors().get();
        boolean wanted = true;
        for (int number; wanted && (number = cursor.claim()) != Cursor.NO_MORSEL; ) {
            wanted = produce(cursor, number);
        }
    }

    private boolean produce(Cursor cursor, int number) {
        Morsel morsel = new Morsel();
        signal(() -> morsels.put(number, morsel));
        try {
            for (RowBuffer buffer; (buffer = awaitRoom(number, morsel)) != null; ) {
                context.checkCancelled();
                RowBuffer copy = buffer;
                Batch batch = cursor.next();
                if (batch == null) {
                    signal(() -> {
                        spares.add(copy);
                        morsel.ended = true;
                    });
                    return true;
                }
                copy.clear();
                copy.append(batch);
                signal(() -> {
                    morsel.batches.add(copy);
                    queuedBytes += copy.retainedBytes();
                });
            }
        } catch (RuntimeException e) {
            signal(() -> morsel.failure = e);
        }
        return false;
    }

    /** Returns a buffer to fill, or null if the reader has gone. The morsel that the reader waits for never waits. */
    private @Nullable RowBuffer awaitRoom(int number, Morsel morsel) {
        lock.lock();
        try {
            while (!closed && queuedBytes > limitBytes && !(number == head && morsel.batches.size() < 2)) {
                consumed.awaitUninterruptibly();
            }
            if (closed) {
                return null;
            }
            return spares.isEmpty() ? new RowBuffer(types) : spares.remove();
        } finally {
            lock.unlock();
        }
    }

    private void signal(Runnable change) {
        lock.lock();
        try {
            change.run();
            produced.signalAll();
        } finally {
            lock.unlock();
        }
    }
}
