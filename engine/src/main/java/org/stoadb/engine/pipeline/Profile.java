package org.stoadb.engine.pipeline;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;

/** The rows and time of each node of a running plan, and the text of EXPLAIN. */
public final class Profile {
    private final Map<Plan, Counters> counters = Collections.synchronizedMap(new IdentityHashMap<>());
    private final ThreadLocal<Clock> clocks = ThreadLocal.withInitial(Clock::new);

    private record Counters(LongAdder rows, LongAdder nanos) {}

    /** Charges a thread's time to the innermost node that it is working for. */
    private static final class Clock {
        private @Nullable Counters running;
        private long since;

        @Nullable
        Counters switchTo(@Nullable Counters next) {
            long now = System.nanoTime();
            Counters previous = running;
            if (previous != null) {
                previous.nanos().add(now - since);
            }
            running = next;
            since = now;
            return previous;
        }
    }

    /** The plan as an indented tree, with rows and thread time on the nodes that have run. */
    public String explain(Plan plan) {
        StringBuilder text = new StringBuilder();
        explain(plan, 0, text);
        return text.toString();
    }

    private void explain(Plan plan, int depth, StringBuilder text) {
        text.append("  ".repeat(depth)).append(plan.describe());
        Counters node = counters.get(plan);
        if (node != null) {
            text.append(String.format(
                    Locale.ROOT,
                    "  (%,d rows, %.2f ms)",
                    node.rows().sum(),
                    node.nanos().sum() / 1e6));
        }
        text.append('\n');
        plan.inputs().forEach(input -> explain(input, depth + 1, text));
    }

    Pipeline measure(Plan plan, Supplier<Pipeline> start) {
        Counters node = counters.computeIfAbsent(plan, key -> new Counters(new LongAdder(), new LongAdder()));
        Pipeline pipeline = charge(node, start);
        return pipeline.through(pipeline.types(), cursor -> new Operator(cursor) {
            @Override
            public int claim() {
                return charge(node, input::claim);
            }

            @Override
            public @Nullable Batch next() {
                Batch batch = charge(node, input::next);
                node.rows().add(batch == null ? 0 : batch.rowCount());
                return batch;
            }
        });
    }

    /** Wraps work so that, on whichever thread it runs, it counts for the node that this thread is working for. */
    Runnable forCurrentNode(Runnable work) {
        Counters node = clocks.get().running;
        return () -> charge(node, () -> {
            work.run();
            return true;
        });
    }

    private <T extends @Nullable Object> T charge(@Nullable Counters node, Supplier<T> work) {
        Clock clock = clocks.get();
        Counters outer = clock.switchTo(node);
        try {
            return work.get();
        } finally {
            clock.switchTo(outer);
        }
    }
}
