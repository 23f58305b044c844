package org.stoadb.engine.aggregate;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.pipeline.Cursor;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;

/** A cursor whose morsels share no group, so that each is aggregated by itself, in a table that stays in the cache. */
abstract class TableCursor implements Cursor {
    private final GroupTable table;
    private final Ranges.Reader results;
    private final int batchRows;
    private boolean filled;
    private int nextGroup;

    TableCursor(GroupTable table, QueryContext context) {
        this.table = table;
        this.results = table.newReader();
        this.batchRows = context.settings().batchRows();
    }

    abstract int claimRows();

    /** Adds all the rows of the claimed morsel. */
    abstract void fill(GroupTable emptyTable);

    @Override
    public final int claim() {
        filled = false;
        int morsel = claimRows();
        if (morsel == NO_MORSEL) {
            table.release();
        }
        return morsel;
    }

    @Override
    public final @Nullable Batch next() {
        if (!filled) {
            table.clear();
            fill(table);
            filled = true;
            nextGroup = 0;
        }
        int count = Math.min(batchRows, table.groupCount() - nextGroup);
        nextGroup += count;
        return count == 0 ? null : results.read(nextGroup - count, count);
    }
}
