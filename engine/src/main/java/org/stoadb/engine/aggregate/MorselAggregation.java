package org.stoadb.engine.aggregate;

import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.pipeline.Cursor;
import org.stoadb.engine.pipeline.QueryContext;

/** Groups rows that are sorted on one of the keys. It streams, and merges nothing. */
final class MorselAggregation extends TableCursor {
    private final Cursor input;

    MorselAggregation(Cursor input, Grouping grouping, QueryContext context) {
        super(new GroupTable(grouping, grouping.keys().size() == 1, context), context);
        this.input = input;
    }

    @Override
    int claimRows() {
        return input.claim();
    }

    @Override
    void fill(GroupTable table) {
        for (Batch batch; (batch = input.next()) != null; ) {
            table.add(batch);
        }
    }
}
