package org.stoadb.engine.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.type.DataType;

/** The rows of a started plan, to be read once. Each stage is read to its end before the next one's cursors are made. */
public record Pipeline(List<DataType> types, List<Stage> stages) {
    public static Pipeline of(List<DataType> types, Stage stage) {
        return new Pipeline(types, List.of(stage));
    }

    public static Pipeline empty(List<DataType> types) {
        return new Pipeline(types, List.of());
    }

    /** Adds an operator, of which each thread gets an instance. */
    public Pipeline through(List<DataType> outputTypes, UnaryOperator<Cursor> operator) {
        List<Stage> mapped = new ArrayList<>();
        for (Stage stage : stages) {
            mapped.add(new Stage(
                    stage.parallelism(), () -> operator.apply(stage.cursors().get())));
        }
        return new Pipeline(outputTypes, mapped);
    }

    /** Turns each batch into another of as many rows, by a function of which each thread gets an instance. */
    public Pipeline map(List<DataType> outputTypes, Supplier<UnaryOperator<Batch>> functions) {
        return through(outputTypes, cursor -> new Operator(cursor) {
            private final UnaryOperator<Batch> function = functions.get();

            @Override
            public @Nullable Batch next() {
                Batch batch = input.next();
                return batch == null ? null : function.apply(batch);
            }
        });
    }

    /** These rows, and then the other's. */
    public Pipeline then(Pipeline other) {
        List<Stage> all = new ArrayList<>(stages);
        all.addAll(other.stages);
        return new Pipeline(types, all);
    }

    /** Reads all the rows in parallel into a sink for each thread. Returns the sinks, of which there is at least one. */
    public <S extends Sink> List<S> drain(QueryContext context, Supplier<S> newSink) {
        int widest = stages.stream().mapToInt(Stage::parallelism).max().orElse(1);
        List<S> sinks = new ArrayList<>();
        do {
            sinks.add(newSink.get());
        } while (sinks.size() < Math.min(widest, context.threads()));

        AtomicInteger morselsRead = new AtomicInteger();
        for (Stage stage : stages) {
            int firstMorsel = morselsRead.get();
            context.inParallel(Math.min(stage.parallelism(), sinks.size()), thread -> {
                Cursor cursor = stage.cursors().get();
                for (int morsel; (morsel = cursor.claim()) != Cursor.NO_MORSEL; morselsRead.incrementAndGet()) {
                    pour(cursor, firstMorsel + morsel, sinks.get(thread), context);
                }
            });
        }
        return sinks;
    }

    private static void pour(Cursor cursor, int morsel, Sink sink, QueryContext context) {
        context.checkCancelled();
        sink.startMorsel(morsel);
        for (Batch batch; (batch = cursor.next()) != null; ) {
            sink.accept(batch);
            context.checkCancelled();
        }
        sink.endMorsel();
    }
}
