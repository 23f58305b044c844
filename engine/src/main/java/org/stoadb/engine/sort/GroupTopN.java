package org.stoadb.engine.sort;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.SelectedBatch;
import org.stoadb.engine.batch.Selection;
import org.stoadb.engine.key.KeyTable;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.Cursor;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Operator;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Settings.FastPath;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/**
 * Drops rows that cannot rank among the first {@code count} of their partition, because a thread has already seen that
 * many better ones. It may let others through, so the ranking and its filter must still follow; but they sort far less.
 */
public record GroupTopN(Plan input, List<Integer> partition, List<SortKey> order, int count) implements Plan {
    @Override
    public List<DataType> types() {
        return input.types();
    }

    @Override
    public List<Plan> inputs() {
        return List.of(input);
    }

    @Override
    public String describe() {
        return "GroupTopN " + count + " for each "
                + partition.stream().map(SortKey::ascending).toList() + " by " + order;
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        Pipeline rows = context.start(input, hints.forInput(column -> partition.contains(column) ? column : -1));
        return order.isEmpty() || count < 1 ? rows : rows.through(types(), cursor -> new Pruner(cursor, this, context));
    }

    private static final class Pruner extends Operator {
        /** With more groups or places than this, pruning costs more than it saves, and rows just pass. */
        private static final int MAX_HEAP_WORDS = 1 << 22;

        private final GroupTopN plan;
        private final int places;
        private final KeyTable groups;
        private final Reservation memory;
        private final SelectedBatch output;
        private final Selection selection = new Selection();
        private final int[] ids = new int[Batch.MAX_ROWS];
        private final long[] words = new long[Batch.MAX_ROWS];
        /** For each group, a heap of its best words with the worst of them on top. */
        private long[] heaps = {};

        private boolean pruning = true;

        Pruner(Cursor input, GroupTopN plan, QueryContext context) {
            super(input);
            this.plan = plan;
            this.places = plan.count();
            this.groups = new KeyTable(
                    plan.partition().stream().map(plan.types()::get).toList(),
                    context.settings().allows(FastPath.DENSE_KEYS));
            this.memory = context.reserve("a window function");
            this.output = new SelectedBatch(plan.types());
        }

        @Override
        public @Nullable Batch next() {
            for (Batch batch; (batch = input.next()) != null; ) {
                pruning = pruning && findGroups(batch);
                if (!pruning) {
                    return batch;
                }
                SortKey key = plan.order().get(0);
                int[] rows = selection.all(batch.rowCount());
                KeyWords.summarize(key, batch.column(key.column()), rows, batch.rowCount(), words);
                int kept = admit(rows, selectContenders(batch.rowCount(), rows));
                if (kept > 0) {
                    return output.narrow(batch, rows, kept);
                }
            }
            return null;
        }

        /** Returns false if the groups have become too many. */
        private boolean findGroups(Batch batch) {
            if (!plan.partition().isEmpty()) {
                groups.number(
                        plan.partition().stream().map(batch::column).toArray(Vector[]::new), batch.rowCount(), ids);
            }
            long needed = (long) places * Math.max(1, groups.keys().rowCount());
            if (needed > heaps.length && needed <= MAX_HEAP_WORDS) {
                int before = heaps.length;
                heaps = Arrays.copyOf(heaps, (int) Math.min(2 * needed, MAX_HEAP_WORDS));
                Arrays.fill(heaps, before, heaps.length, Long.MAX_VALUE);
            }
            memory.resize(groups.retainedBytes() + (long) Long.BYTES * heaps.length);
            return needed <= heaps.length;
        }

        /** Has no branch, so that the cache misses on the heaps overlap. */
        private int selectContenders(int count, int[] rows) {
            int kept = 0;
            for (int row = 0; row < count; row++) {
                rows[kept] = row;
                kept += words[row] <= heaps[ids[row] * places] ? 1 : 0;
            }
            return kept;
        }

        private int admit(int[] rows, int count) {
            int kept = 0;
            for (int i = 0; i < count; i++) {
                int row = rows[i];
                int heap = ids[row] * places;
                if (words[row] <= heaps[heap]) {
                    replaceWorst(heap, words[row]);
                    rows[kept++] = row;
                }
            }
            return kept;
        }

        private void replaceWorst(int heap, long word) {
            int parent = 0;
            for (int child = 1; child < places; child = 2 * parent + 1) {
                child += child + 1 < places && heaps[heap + child + 1] > heaps[heap + child] ? 1 : 0;
                if (heaps[heap + child] <= word) {
                    break;
                }
                heaps[heap + parent] = heaps[heap + child];
                parent = child;
            }
            heaps[heap + parent] = word;
        }
    }
}
