package org.stoadb.engine.join.inequality;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.join.Candidates;

/** The right rows that have a left row's keys and meet one or two inequalities with it. */
final class RangeCandidates implements Candidates {
    private final Candidates sameKeys;
    private final SortedSide side;
    private final @Nullable RankTree tree;
    private final int[] ends = new int[Batch.MAX_ROWS];
    private final int[] endOfRow = new int[Batch.MAX_ROWS];
    private final int[] rankBoundOfRow = new int[Batch.MAX_ROWS];

    RangeCandidates(Candidates sameKeys, SortedSide side, @Nullable RankTree tree) {
        this.sameKeys = sameKeys;
        this.side = side;
        this.tree = tree;
    }

    @Override
    public RowBuffer buildRows() {
        return sameKeys.buildRows();
    }

    @Override
    public boolean mayBeSeveral() {
        return true;
    }

    @Override
    public int find(Batch probe, int[] probeRows, int[] firstRows) {
        int count = sameKeys.find(probe, probeRows, firstRows);
        side.findRanges(probe, probeRows, count, firstRows, ends);
        int[] rankBounds = tree == null ? null : tree.boundsFor(probe, probeRows, count);
        int found = 0;
        for (int i = 0; i < count; i++) {
            int row = probeRows[i];
            endOfRow[row] = ends[i];
            rankBoundOfRow[row] = rankBounds == null ? 0 : rankBounds[i];
            int first = next(row, firstRows[i] - 1);
            if (first != NO_ROW) {
                probeRows[found] = row;
                firstRows[found++] = first;
            }
        }
        return found;
    }

    @Override
    public int next(int probeRow, int buildRow) {
        int end = endOfRow[probeRow];
        int row = buildRow + 1;
        if (tree != null && row < end) {
            row = tree.firstBelow(rankBoundOfRow[probeRow], row, end);
        }
        return row < end ? row : NO_ROW;
    }
}
