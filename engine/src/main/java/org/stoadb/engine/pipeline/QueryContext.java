package org.stoadb.engine.pipeline;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.error.SqlState;

/** One run of one statement: its parameters, threads and memory. Closing it gives back all that the run holds. */
public final class QueryContext implements AutoCloseable {
    private final Settings settings;
    private final Workers workers;
    private final MemoryBudget budget;
    private final MemoryBudget.Account memory;
    private final List<@Nullable Object> parameters;
    private final Instant startedAt;
    private final AtomicReference<@Nullable Throwable> failure;
    private final IdentityHashMap<Object, Object> state;
    private final Deque<Runnable> cleanUps = new ConcurrentLinkedDeque<>();
    private final @Nullable QueryContext outer;
    private @Nullable Profile profile;

    /** Parameters are boxed as {@link org.stoadb.vector.Vector#value} boxes them. */
    public QueryContext(Settings settings, Workers workers, MemoryBudget budget, List<@Nullable Object> parameters) {
        this.settings = settings;
        this.workers = workers;
        this.budget = budget;
        this.memory = budget.newAccount();
        this.parameters = new ArrayList<>(parameters);
        this.startedAt = Instant.now();
        this.failure = new AtomicReference<>();
        this.state = new IdentityHashMap<>();
        this.outer = null;
    }

    private QueryContext(QueryContext outer) {
        this.settings = outer.settings;
        this.workers = outer.workers;
        this.budget = outer.budget;
        this.memory = budget.newAccount();
        this.parameters = outer.parameters;
        this.startedAt = outer.startedAt;
        this.failure = outer.failure;
        this.state = outer.state;
        this.outer = outer;
        this.profile = outer.profile;
    }

    /** The same run, for a part that ends early. Closing the scope gives back what was reserved and opened in it. */
    public QueryContext newScope() {
        QueryContext scope = new QueryContext(this);
        Runnable closeScope = scope::close;
        onClose(closeScope);
        scope.onClose(() -> cleanUps.remove(closeScope));
        return scope;
    }

    /** The scope that lasts as long as the run. */
    public QueryContext wholeRun() {
        return outer == null ? this : outer.wholeRun();
    }

    public Settings settings() {
        return settings;
    }

    public int threads() {
        return settings.threads();
    }

    public @Nullable Object parameter(int index) {
        return parameters.get(index);
    }

    public Instant startedAt() {
        return startedAt;
    }

    public Pipeline start(Plan plan) {
        return start(plan, Hints.NONE);
    }

    public Pipeline start(Plan plan, Hints hints) {
        return profile == null ? plan.start(this, hints) : profile.measure(plan, () -> plan.start(this, hints));
    }

    /** Measures the plans that are started from now on. */
    public Profile startProfiling() {
        profile = new Profile();
        return profile;
    }

    /** The whole budget, which other runs share. */
    public long memoryLimitBytes() {
        return budget.limitBytes();
    }

    /** A new share of the memory budget, given back at the latest when the run ends. */
    public Reservation reserve(String purpose) {
        return memory.reserve(purpose);
    }

    /** Whether that much more leaves half of the budget free. If not, what can go to disk should. */
    public boolean hasRoomFor(long bytes) {
        return budget.usedBytes() + bytes <= budget.limitBytes() / 2;
    }

    /** What this run keeps under a key, which is compared by identity; made on first use. */
    public <T> T state(Object key, Class<T> type, Supplier<T> initial) {
        synchronized (state) {
            Object value = state.get(key);
            if (value == null) {
                value = initial.get();
                state.put(key, value);
            }
            return type.cast(value);
        }
    }

    /** Runs tasks 0 to {@code taskCount - 1} on the query's threads. The first to fail stops the whole run. */
    public void inParallel(int taskCount, IntConsumer task) {
        IntConsumer guarded = index -> guard(() -> task.accept(index));
        if (profile == null) {
            workers.run(taskCount, threads(), guarded);
        } else {
            List<Runnable> charged = new ArrayList<>();
            for (int i = 0; i < taskCount; i++) {
                int index = i;
                charged.add(profile.forCurrentNode(() -> guarded.accept(index)));
            }
            workers.run(taskCount, threads(), index -> charged.get(index).run());
        }
        checkCancelled();
    }

    /** As {@link #inParallel}, but on this thread alone unless the work is large enough to pay for waking others. */
    public void inParallelIf(boolean large, int taskCount, IntConsumer task) {
        if (large) {
            inParallel(taskCount, task);
        } else {
            for (int index = 0; index < taskCount; index++) {
                task.accept(index);
            }
        }
    }

    /** Runs work on another thread, and then in any case {@code atEnd}. If the work fails, the whole run stops. */
    void inBackground(Runnable work, Runnable atEnd) {
        workers.submit(() -> {
            guard(work);
            atEnd.run();
        });
    }

    private void guard(Runnable work) {
        try {
            if (failure.get() == null) {
                work.run();
            }
        } catch (RuntimeException | Error e) {
            fail(e);
        }
    }

    /** Stops the run from any thread. */
    public void cancel(String reason) {
        fail(SqlState.CANCELLED.error(reason));
    }

    /** Stops the run. Its first failure is the one that it goes on reporting. */
    public void fail(Throwable cause) {
        failure.compareAndSet(null, cause);
    }

    /** Throws if the run was cancelled or interrupted, or has failed on any thread. Long loops and waits must call it. */
    public void checkCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            cancel("the statement's thread was interrupted");
        }
        Throwable cause = failure.get();
        if (cause instanceof RuntimeException exception) {
            throw exception;
        } else if (cause instanceof OutOfMemoryError) {
            throw SqlState.OUT_OF_MEMORY.error("the Java heap is full; lower memory_limit or raise -Xmx", cause);
        } else if (cause instanceof Error error) {
            throw error;
        }
    }

    /** Registers a step, such as closing a file, for when the run ends. Later ones run first. */
    public void onClose(Runnable cleanUp) {
        cleanUps.push(cleanUp);
    }

    @Override
    public synchronized void close() {
        try {
            for (Runnable cleanUp; (cleanUp = cleanUps.poll()) != null; ) {
                cleanUp.run();
            }
        } finally {
            memory.close();
        }
    }
}
