package org.stoadb.engine.join;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.NullBatch;
import org.stoadb.engine.batch.SelectedBatch;
import org.stoadb.engine.batch.SideBySide;
import org.stoadb.engine.pipeline.Cursor;
import org.stoadb.engine.pipeline.Operator;
import org.stoadb.type.DataType;

/** The probe of an inner or outer join: each batch's matching pairs, and then, if asked for, its unmatched rows. */
final class PairJoin extends Operator {
    private final Matcher matcher;
    private final boolean @Nullable [] matchedProbeRows;
    private final boolean @Nullable [] matchedBuildRows;
    private final int probeWidth;
    private final SelectedBatch unmatched;
    private final NullBatch noBuildRow;
    private @Nullable Batch probe;

    PairJoin(Cursor input, Join join, Matcher matcher, boolean @Nullable [] matchedBuildRows) {
        super(input);
        List<DataType> probeTypes = join.probe().types();
        this.matcher = matcher;
        this.matchedProbeRows = join.kind().needsUnmatchedProbeRows() ? new boolean[Batch.MAX_ROWS] : null;
        this.matchedBuildRows = matchedBuildRows;
        this.probeWidth = probeTypes.size();
        this.unmatched = new SelectedBatch(probeTypes);
        this.noBuildRow = new NullBatch(join.build().types());
    }

    @Override
    public @Nullable Batch next() {
        while (probe != null || startNextBatch()) {
            Batch pairs = matcher.nextPairs();
            if (pairs != null) {
                noteMatches(pairs.rowCount());
                return pairs;
            }
            Batch rest = probe == null || matchedProbeRows == null
                    ? null
                    : unmatched.where(probe, matchedProbeRows, 0, false);
            probe = null;
            if (rest != null) {
                return new SideBySide(rest, probeWidth, noBuildRow.show(rest.rowCount()));
            }
        }
        return null;
    }

    private boolean startNextBatch() {
        probe = input.next();
        if (probe == null) {
            return false;
        }
        matcher.start(probe);
        if (matchedProbeRows != null) {
            Arrays.fill(matchedProbeRows, 0, probe.rowCount(), false);
        }
        return true;
    }

    private void noteMatches(int pairCount) {
        if (matchedProbeRows != null) {
            matcher.flagProbeRows(pairCount, matchedProbeRows);
        }
        if (matchedBuildRows != null) {
            matcher.flagBuildRows(pairCount, matchedBuildRows);
        }
    }
}
