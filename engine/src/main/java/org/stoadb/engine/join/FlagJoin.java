package org.stoadb.engine.join;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.SideBySide;
import org.stoadb.engine.pipeline.Cursor;
import org.stoadb.engine.pipeline.Operator;
import org.stoadb.vector.LongVector;

/** Adds to each probe row whether it has a match. */
final class FlagJoin extends Operator {
    private final Matcher matcher;
    private final UnknownMatches.@Nullable Finder unknowns;
    private final int probeWidth;
    private final boolean[] matched = new boolean[Batch.MAX_ROWS];
    private final LongVector flags = new LongVector();

    FlagJoin(Cursor input, Join join, Matcher matcher, UnknownMatches.@Nullable Finder unknowns) {
        super(input);
        this.matcher = matcher;
        this.unknowns = unknowns;
        this.probeWidth = join.probe().types().size();
    }

    @Override
    public @Nullable Batch next() {
        Batch batch = input.next();
        if (batch == null) {
            return null;
        }
        int count = batch.rowCount();
        matcher.flagMatchedProbeRows(batch, matched);
        flags.reset(count);
        long[] values = flags.values();
        for (int row = 0; row < count; row++) {
            values[row] = matched[row] ? 1 : 0;
        }
        if (unknowns != null) {
            unknowns.setNulls(batch, flags);
        }
        return new SideBySide(batch, probeWidth, Batch.of(count, flags));
    }
}
