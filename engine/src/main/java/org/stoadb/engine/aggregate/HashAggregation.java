package org.stoadb.engine.aggregate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.Selection;
import org.stoadb.engine.key.KeyHashes;
import org.stoadb.engine.key.Partitions;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.engine.pipeline.Sink;
import org.stoadb.engine.pipeline.Stage;

/**
 * Groups rows in any order. Each thread fills a table of its own until that outgrows the cache, and from then on only
 * sorts its rows into partitions. Small tables are merged into one; otherwise each partition is finished by itself.
 */
final class HashAggregation {
    private static final int MAX_HASHED_GROUPS = 1 << 18;
    private static final int MAX_DENSE_GROUPS = 1 << 21;
    private static final int MAX_GROUPS_TO_MERGE_ALONE = 1 << 15;
    private static final int MAX_DENSE_GROUPS_TO_MERGE_ALONE = 1 << 18;
    /** The threads' own tables cannot go to disk, so together they stop growing at this fraction of the budget. */
    private static final int TABLES_PER_BUDGET = 16;

    private static final int GROUPS_PER_PARTITION = 1 << 13;

    private final Grouping grouping;
    private final QueryContext context;
    private final List<Share> shares = new ArrayList<>();

    HashAggregation(Grouping grouping, QueryContext context) {
        this.grouping = grouping;
        this.context = context;
    }

    /** One thread's part of the input. */
    private final class Share implements Sink {
        final GroupTable table = new GroupTable(grouping, false, context);

        @Nullable
        OverflowRows overflow;

        @Override
        public void accept(Batch batch) {
            if (overflow != null) {
                overflow.add(batch);
                return;
            }
            table.add(batch);
            if (!grouping.keys().isEmpty() && (table.groupCount() > maxGroups() || isTooHeavy())) {
                overflow = new OverflowRows(grouping, context);
            }
        }

        private boolean isTooHeavy() {
            return table.retainedBytes() > context.memoryLimitBytes() / TABLES_PER_BUDGET / context.threads();
        }

        /** The limit shrinks with the batches, so that tests on few rows reach the partitions. */
        private int maxGroups() {
            int batchesOfGroups = (table.isDense() ? MAX_DENSE_GROUPS : MAX_HASHED_GROUPS) / Batch.MAX_ROWS;
            return batchesOfGroups * context.settings().batchRows();
        }

        void release() {
            table.release();
            if (overflow != null) {
                overflow.release();
            }
        }
    }

    Sink newSink() {
        Share share = new Share();
        shares.add(share);
        return share;
    }

    /** The groups of all the rows that the sinks were given. */
    Pipeline results() {
        Share largest = shares.stream()
                .max(Comparator.comparingInt(share -> share.table.groupCount()))
                .orElseThrow();
        long allGroups =
                shares.stream().mapToLong(share -> share.table.groupCount()).sum();
        boolean overflowed = shares.stream().anyMatch(share -> share.overflow != null);
        int mergeLimit = largest.table.isDense() ? MAX_DENSE_GROUPS_TO_MERGE_ALONE : MAX_GROUPS_TO_MERGE_ALONE;
        if (!overflowed && allGroups - largest.table.groupCount() <= mergeLimit) {
            return mergedInto(largest);
        }
        long wanted =
                overflowed ? Partitions.MAX_COUNT : Math.min(allGroups / GROUPS_PER_PARTITION, Partitions.MAX_COUNT);
        return byPartition(Integer.highestOneBit((int) wanted));
    }

    private Pipeline mergedInto(Share target) {
        for (Share share : shares) {
            if (share != target) {
                int count = share.table.groupCount();
                target.table.merge(share.table, new Selection().all(count), 0, count);
                share.release();
            }
        }
        return Ranges.of(grouping.resultTypes(), target.table.groupCount(), context, target.table::newReader);
    }

    private Pipeline byPartition(int partitionCount) {
        Partitions[] groups = new Partitions[shares.size()];
        context.inParallel(groups.length, share -> groups[share] = partition(shares.get(share), partitionCount));
        AtomicInteger unfinished = new AtomicInteger(partitionCount);
        return Pipeline.of(
                grouping.resultTypes(),
                Stage.ofMorsels(partitionCount, morsels -> new PartitionCursor(morsels, groups, unfinished)));
    }

    private Partitions partition(Share share, int partitionCount) {
        if (share.overflow != null) {
            share.overflow.flush();
        }
        GroupTable table = share.table;
        int count = table.groupCount();
        long[] hashes = new long[count];
        KeyHashes.hash(table.keys(), 0, count, hashes);
        return Partitions.ofHashes(hashes, count, partitionCount, context);
    }

    private final class PartitionCursor extends TableCursor {
        private final IntSupplier morsels;
        private final Partitions[] groups;
        private final AtomicInteger unfinished;
        private int partition;

        PartitionCursor(IntSupplier morsels, Partitions[] groups, AtomicInteger unfinished) {
            super(new GroupTable(grouping, false, context), context);
            this.morsels = morsels;
            this.groups = groups;
            this.unfinished = unfinished;
        }

        @Override
        int claimRows() {
            partition = morsels.getAsInt();
            return partition;
        }

        @Override
        void fill(GroupTable table) {
            for (int i = 0; i < groups.length; i++) {
                Share share = shares.get(i);
                table.merge(share.table, groups[i].rows(), groups[i].start(partition), groups[i].end(partition));
                if (share.overflow != null) {
                    share.overflow.take(partition, table);
                }
            }
            if (unfinished.decrementAndGet() == 0) {
                shares.forEach(Share::release);
                shares.clear();
            }
        }
    }
}
