package org.stoadb.engine.join;

import static org.stoadb.engine.spill.PartitionedRows.PARTITION_COUNT;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.pipeline.Collector;
import org.stoadb.engine.pipeline.Cursor;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Sink;
import org.stoadb.engine.pipeline.Stage;
import org.stoadb.engine.spill.PartitionReader;
import org.stoadb.engine.spill.PartitionedRows;
import org.stoadb.type.DataType;

/**
 * A join whose build side does not fit in memory. Both sides are sorted into partitions by their keys, and then joined
 * in rounds, each of as many partitions as fit.
 */
final class PartitionedJoin implements Collector.Overflow {
    /** A round's build rows take this fraction of the budget, as they are copied once and other joins run beside. */
    private static final int ROUNDS_PER_BUDGET = 12;

    private final Join join;
    private final Join.Narrowing narrowing;
    private final QueryContext context;
    private final List<PartitionedRows> build = new ArrayList<>();
    private final List<PartitionedRows> probe = new ArrayList<>();

    private long bytesToIndex;
    private boolean needed;

    private @Nullable QueryContext roundScope;
    private List<Stage> roundStages = List.of();
    private int roundStart = -1;

    PartitionedJoin(Join join, Join.Narrowing narrowing, QueryContext context) {
        this.join = join;
        this.narrowing = narrowing;
        this.context = context;
    }

    /** A MARK join's answer depends on NULL keys in other partitions. */
    static boolean isPossible(Join join) {
        return !join.keys().isEmpty() && join.kind() != JoinKind.MARK;
    }

    @Override
    public synchronized boolean isNeededAfter(int rowCount, long byteCount) {
        bytesToIndex += byteCount + (long) rowCount * JoinTable.BYTES_PER_ROW;
        needed |= bytesToIndex > bytesPerRound() && !context.hasRoomFor(bytesToIndex / 2);
        return needed;
    }

    /** A sink for build rows. */
    @Override
    public Sink newSink() {
        return newSink(
                build,
                join.build().types(),
                join.keys().stream().map(JoinKey::buildColumn).toList());
    }

    Sink newProbeSink() {
        return newSink(
                probe,
                join.probe().types(),
                join.keys().stream().map(JoinKey::probeColumn).toList());
    }

    private synchronized Sink newSink(List<PartitionedRows> side, List<DataType> types, List<Integer> keys) {
        PartitionedRows rows = new PartitionedRows(types, keys, JoinTable.PURPOSE, context);
        side.add(rows);
        return rows;
    }

    /** The join of all the rows that the sinks were given. A round starts when its rows are first wanted. */
    Pipeline results() {
        build.forEach(PartitionedRows::flush);
        probe.forEach(PartitionedRows::flush);
        List<Stage> stages = new ArrayList<>();
        for (int start = 0; start < PARTITION_COUNT; start = endOfRound(start)) {
            int first = start;
            int end = endOfRound(start);
            for (int i = 0; i < JoinRun.stageCount(join.kind()); i++) {
                int stage = i;
                stages.add(new Stage(
                        context.threads(),
                        () -> stagesOfRound(first, end).get(stage).cursors().get()));
            }
        }
        return new Pipeline(join.types(), stages);
    }

    private int endOfRound(int start) {
        long bytes = bytesOf(start);
        int end = start + 1;
        while (end < PARTITION_COUNT && (bytes += bytesOf(end)) <= bytesPerRound()) {
            end++;
        }
        return end;
    }

    private long bytesPerRound() {
        return context.memoryLimitBytes() / ROUNDS_PER_BUDGET;
    }

    private long bytesOf(int partition) {
        return build.stream()
                .mapToLong(rows -> rows.byteCount(partition) + rows.rowCount(partition) * JoinTable.BYTES_PER_ROW)
                .sum();
    }

    private synchronized List<Stage> stagesOfRound(int start, int end) {
        if (start != roundStart) {
            roundStages = List.of();
            if (roundScope != null) {
                roundScope.close();
            }
            roundScope = context.newScope();
            RowBuffer rows =
                    Collector.collect(read(build, join.build().types(), start, end), roundScope, JoinTable.PURPOSE);
            JoinTable table = new JoinTable(rows, join.keys(), roundScope);
            roundStages = new JoinRun(join, narrowing, roundScope)
                    .probe(read(probe, join.probe().types(), start, end), table)
                    .stages();
            roundStart = start;
        }
        return roundStages;
    }

    private Pipeline read(List<PartitionedRows> side, List<DataType> types, int start, int end) {
        return Pipeline.of(
                types,
                Stage.ofMorsels(
                        (end - start) * side.size(),
                        morsels -> new PartitionCursor(morsels, side, start, new PartitionReader(types, context))));
    }

    /** A morsel is one thread's rows of one partition. */
    private record PartitionCursor(
            IntSupplier morsels, List<PartitionedRows> side, int firstPartition, PartitionReader reader)
            implements Cursor {
        @Override
        public int claim() {
            int morsel = morsels.getAsInt();
            if (morsel != NO_MORSEL) {
                reader.open(side.get(morsel % side.size()), firstPartition + morsel / side.size());
            }
            return morsel;
        }

        @Override
        public @Nullable Batch next() {
            return reader.next();
        }
    }
}
