package org.stoadb.engine.recursion;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RangeBatch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.key.KeyTable;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.Collector;
import org.stoadb.engine.pipeline.Cursor;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Settings;
import org.stoadb.engine.pipeline.Stage;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;

/**
 * The rows of the seed, then those of the step run on the rows last added, until a round adds none. A round runs only
 * when its rows are wanted, so a LIMIT can end an endless recursion.
 *
 * @param table the node through which the step reads the last round's rows
 * @param all whether to keep rows that have been seen before
 */
public record Recursion(Plan seed, Plan step, WorkingTable table, boolean all) implements Plan {
    private static final String PURPOSE = "a recursive query";

    @Override
    public List<DataType> types() {
        return table.types();
    }

    @Override
    public List<Plan> inputs() {
        return List.of(seed, step);
    }

    @Override
    public String describe() {
        return all ? "Recursion" : "Recursion of distinct rows";
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        Cursor rounds = new Rounds(this, context);
        return Pipeline.of(types(), new Stage(1, () -> rounds));
    }

    /** Gives each round as one morsel. */
    private static final class Rounds implements Cursor {
        private final Recursion plan;
        private final QueryContext context;
        private final Reservation memory;
        private final KeyTable seen;
        private RowBuffer rows;
        private RangeBatch batch;
        private int round;
        private int position;

        Rounds(Recursion plan, QueryContext context) {
            this.plan = plan;
            this.context = context;
            this.memory = context.reserve(PURPOSE);
            this.seen = new KeyTable(plan.types(), context.settings().allows(Settings.FastPath.DENSE_KEYS));
            this.rows = new RowBuffer(plan.types());
            this.batch = new RangeBatch(rows);
        }

        @Override
        public int claim() {
            if (round > 0 && rows.rowCount() == 0) {
                return NO_MORSEL;
            }
            context.checkCancelled();
            RowBuffer found = round == 0 ? run(plan.seed) : plan.table.holding(rows, context, () -> run(plan.step));
            rows = plan.all ? found : unseen(found);
            memory.resize(rows.retainedBytes() + seen.retainedBytes());
            batch = new RangeBatch(rows);
            position = 0;
            if (round == Integer.MAX_VALUE) {
                throw SqlState.LIMIT_EXCEEDED.error("a recursive query has not ended after " + round + " rounds");
            }
            return round++;
        }

        @Override
        public @Nullable Batch next() {
            int count = Math.min(context.settings().batchRows(), rows.rowCount() - position);
            position += count;
            return count == 0 ? null : batch.show(position - count, count);
        }

        private RowBuffer run(Plan part) {
            try (QueryContext scope = context.newScope()) {
                return Collector.collect(scope.start(part), scope, PURPOSE);
            }
        }

        private RowBuffer unseen(RowBuffer found) {
            int before = seen.keys().rowCount();
            seen.number(found.columns(), found.rowCount(), new int[found.rowCount()]);
            RowBuffer added = new RowBuffer(plan.types());
            added.append(seen.keys().asBatch(), before, seen.keys().rowCount() - before);
            return added;
        }
    }
}
