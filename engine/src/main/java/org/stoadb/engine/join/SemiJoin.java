package org.stoadb.engine.join;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.SelectedBatch;
import org.stoadb.engine.pipeline.Cursor;
import org.stoadb.engine.pipeline.Operator;

/** Keeps the probe rows that have a match or, for an anti join, those that have none. */
final class SemiJoin extends Operator {
    private final Matcher matcher;
    private final boolean keepMatched;
    private final boolean[] matched = new boolean[Batch.MAX_ROWS];
    private final SelectedBatch output;

    SemiJoin(Cursor input, Join join, Matcher matcher) {
        super(input);
        this.matcher = matcher;
        this.keepMatched = join.kind() == JoinKind.SEMI;
        this.output = new SelectedBatch(join.types());
    }

    @Override
    public @Nullable Batch next() {
        for (Batch batch; (batch = input.next()) != null; ) {
            matcher.flagMatchedProbeRows(batch, matched);
            Batch kept = output.where(batch, matched, 0, keepMatched);
            if (kept != null) {
                return kept;
            }
        }
        return null;
    }
}
