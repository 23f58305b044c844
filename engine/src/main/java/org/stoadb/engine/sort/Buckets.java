package org.stoadb.engine.sort;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.Cursor;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.engine.pipeline.Stage;
import org.stoadb.engine.sort.RunWriter.Run;
import org.stoadb.type.DataType;

/**
 * All the rows of a pipeline, divided by their keys so that each bucket sorts before the next. A bucket is a slice of
 * every run, and is read once. Within it, rows with equal keys are in input order.
 */
public final class Buckets {
    /** Bounds the cost of cutting, which is that of a search for each run and bucket. */
    private static final int MAX_BUCKETS = 4096;

    /** Few enough for a cache, and enough that a table made of the buckets need not merge its row groups. */
    private static final int BATCHES_PER_BUCKET = 48;

    private static final int BUCKETS_PER_THREAD = 4;
    private static final int MIN_BATCHES_PER_BUCKET = 4;

    private final List<DataType> types;
    private final QueryContext context;
    private final List<RunWriter> writers;
    private final List<RowBuffer> runs = new ArrayList<>();
    private final int[][] cuts;
    private final int count;
    private final AtomicInteger unread;

    private Buckets(Pipeline input, List<SortKey> keys, boolean splitTies, QueryContext context) {
        this.types = input.types();
        this.context = context;
        this.writers = input.drain(context, () -> new RunWriter(types, keys, context));
        List<Run> written = new ArrayList<>();
        writers.forEach(writer -> written.addAll(writer.runs()));
        written.sort(Comparator.comparingInt(Run::morsel));
        long rowCount = 0;
        long bytes = 0;
        for (Run run : written) {
            runs.add(run.rows());
            rowCount += run.rows().rowCount();
            bytes += run.rows().retainedBytes();
        }
        this.count = runs.size() <= 1 ? 1 : bucketCount(rowCount, bytes);
        this.unread = new AtomicInteger(count);
        this.cuts = new int[runs.size()][];
        Splitters splitters = new Splitters(runs, rowCount, keys, count, splitTies, context);
        context.inParallelIf(count > 1, cuts.length, run -> cuts[run] = splitters.cut(run));
    }

    /** Buckets of about one size, whatever the keys. */
    static Buckets ofEvenSize(Pipeline input, List<SortKey> keys, QueryContext context) {
        return new Buckets(input, keys, true, context);
    }

    /** Buckets that keep rows with equal keys together, and so may be of any size. */
    public static Buckets ofWholeGroups(Pipeline input, List<SortKey> keys, QueryContext context) {
        return new Buckets(input, keys, false, context);
    }

    private int bucketCount(long rowCount, long bytes) {
        long batches = rowCount / context.settings().batchRows();
        long forThreads = Math.min(batches / MIN_BATCHES_PER_BUCKET, (long) BUCKETS_PER_THREAD * context.threads());
        long forCache = Math.max(batches / BATCHES_PER_BUCKET, bytes / RunWriter.MAX_RUN_BYTES);
        return (int) Math.max(1, Math.min(Math.max(forThreads, forCache), MAX_BUCKETS));
    }

    public int count() {
        return count;
    }

    public long rowCount(int bucket) {
        long rowCount = 0;
        for (int[] cut : cuts) {
            rowCount += cut[bucket + 1] - cut[bucket];
        }
        return rowCount;
    }

    /** The rows in sorted order, if they made just one run. */
    @Nullable
    RowBuffer onlyRun() {
        return runs.size() == 1 ? runs.get(0) : null;
    }

    /** Appends a bucket to the target. The runs are freed with the last one. */
    public void take(int bucket, RowBuffer target) {
        for (int run = 0; run < cuts.length; run++) {
            int from = cuts[run][bucket];
            int to = cuts[run][bucket + 1];
            if (from < to) {
                target.append(runs.get(run).asBatch(), from, to - from);
            }
        }
        if (unread.decrementAndGet() == 0) {
            runs.clear();
            writers.forEach(RunWriter::release);
        }
    }

    /**
     * A pipeline with a morsel for each of the listed buckets.
     *
     * @param processors makes, for each thread, what turns a bucket's rows into as many rows of output
     */
    public Pipeline read(
            int[] buckets, List<DataType> outputTypes, Supplier<Function<RowBuffer, Ranges.Reader>> processors) {
        return Pipeline.of(
                outputTypes,
                Stage.ofMorsels(buckets.length, morsels -> new BucketCursor(morsels, buckets, processors.get())));
    }

    private final class BucketCursor implements Cursor {
        private final IntSupplier morsels;
        private final int[] buckets;
        private final Function<RowBuffer, Ranges.Reader> processor;
        private final RowBuffer rows = new RowBuffer(types);
        private final Reservation memory = context.reserve("sorting");
        private Ranges.@Nullable Reader reader;
        private int position;

        BucketCursor(IntSupplier morsels, int[] buckets, Function<RowBuffer, Ranges.Reader> processor) {
            this.morsels = morsels;
            this.buckets = buckets;
            this.processor = processor;
        }

        @Override
        public int claim() {
            int morsel = morsels.getAsInt();
            rows.clear();
            position = 0;
            if (morsel != NO_MORSEL) {
                take(buckets[morsel], rows);
                memory.resize(rows.retainedBytes());
            }
            reader = rows.rowCount() == 0 ? null : processor.apply(rows);
            return morsel;
        }

        @Override
        public @Nullable Batch next() {
            int size = Math.min(context.settings().batchRows(), rows.rowCount() - position);
            if (reader == null || size == 0) {
                return null;
            }
            position += size;
            return reader.read(position - size, size);
        }
    }
}
