package org.stoadb.engine.window;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.Collector;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.engine.sort.Buckets;
import org.stoadb.engine.sort.RowSorter;
import org.stoadb.engine.sort.Sort;
import org.stoadb.engine.sort.SortKey;
import org.stoadb.type.DataType;

/** The input's columns and then one for each call. Rows come partition by partition, each in the window's order. */
public record Window(Plan input, List<Integer> partition, List<SortKey> order, List<WindowCall> calls) implements Plan {
    private static final String PURPOSE = "a window function";
    private static final int MIN_BATCHES_TO_SHARE = 64;

    @Override
    public List<DataType> types() {
        List<DataType> types = new ArrayList<>(input.types());
        calls.forEach(call -> types.add(call.type()));
        return types;
    }

    @Override
    public List<Plan> inputs() {
        return List.of(input);
    }

    @Override
    public String describe() {
        return "Window " + calls
                + (partition.isEmpty() ? "" : " for each " + partitionKeys())
                + (order.isEmpty() ? "" : " by " + order);
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        // Dropping whole partitions changes no other row's results.
        Pipeline rows = context.start(input, hints.forInput(column -> partition.contains(column) ? column : -1));
        if (partition.isEmpty()) {
            return asSharedBlock(rows, context);
        }
        Buckets buckets = Buckets.ofWholeGroups(rows, partitionKeys(), context);
        long fairShare = Math.max(
                IntStream.range(0, buckets.count()).mapToLong(buckets::rowCount).sum() / context.threads(),
                (long) MIN_BATCHES_TO_SHARE * context.settings().batchRows());
        IntPredicate oversized = bucket -> buckets.rowCount(bucket) > fairShare;

        int[] ordinary =
                IntStream.range(0, buckets.count()).filter(oversized.negate()).toArray();
        Pipeline result = buckets.read(ordinary, types(), () -> bucketProcessor(context));
        for (int bucket : IntStream.range(0, buckets.count()).filter(oversized).toArray()) {
            RowBuffer unsorted = new RowBuffer(rows.types());
            buckets.take(bucket, unsorted);
            Reservation memory = context.reserve(PURPOSE);
            memory.resize(unsorted.retainedBytes());
            result = result.then(asSharedBlock(Ranges.of(unsorted, context), context));
            memory.release();
        }
        return result;
    }

    /** One thread sorts and computes a bucket, while it is in that thread's cache. */
    private Function<RowBuffer, Ranges.Reader> bucketProcessor(QueryContext context) {
        RowSorter sorter = new RowSorter(allKeys(), context);
        RowBuffer sorted = new RowBuffer(input.types());
        WindowBatch batch = new WindowBatch(this);
        Reservation memory = context.reserve(PURPOSE);
        return rows -> {
            sorted.clear();
            sorted.append(rows.asBatch(), sorter.sort(rows.asBatch()), rows.rowCount());
            memory.resize(sorted.retainedBytes());
            Block block = new Block(sorted, partitionKeys(), order, context, memory);
            List<WindowColumn> columns = calls.stream()
                    .map(call -> WindowFunctions.prepare(call, block))
                    .toList();
            return batch.reader(sorted, columns);
        };
    }

    /** All threads sort and compute rows that are too many to leave to one. */
    private Pipeline asSharedBlock(Pipeline rows, QueryContext context) {
        List<SortKey> keys = allKeys();
        RowBuffer sorted =
                Collector.collect(keys.isEmpty() ? rows : Sort.sorted(rows, keys, context), context, PURPOSE);
        if (sorted.rowCount() == 0) {
            return Pipeline.empty(types());
        }
        Block block = new Block(sorted, partitionKeys(), order, context, context.reserve(PURPOSE));
        WindowColumn[] columns = new WindowColumn[calls.size()];
        context.inParallelIf(
                sorted.rowCount() > context.settings().batchRows(),
                columns.length,
                call -> columns[call] = WindowFunctions.prepare(calls.get(call), block));
        return Ranges.of(
                types(), sorted.rowCount(), context, () -> new WindowBatch(this).reader(sorted, List.of(columns)));
    }

    private List<SortKey> partitionKeys() {
        return partition.stream().map(SortKey::ascending).toList();
    }

    private List<SortKey> allKeys() {
        List<SortKey> keys = new ArrayList<>(partitionKeys());
        keys.addAll(order);
        return keys;
    }
}
