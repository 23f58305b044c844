package org.stoadb.engine.join.inequality;

import java.util.Arrays;
import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.sort.RowSorter;
import org.stoadb.vector.Vector;

/**
 * Finds the next right row that meets an inequality, whatever order the rows are in. They are ranked so that those that
 * match rank below a bound, and each node of a binary tree over them holds the least rank under it.
 */
final class RankTree {
    private final int rowCount;
    private final SortedValues byRank;
    private final int leafCount;
    private final int[] leastRanks;

    RankTree(RowBuffer rows, Inequality inequality, QueryContext context) {
        Vector values = rows.column(inequality.rightColumn());
        this.rowCount = rows.rowCount();
        Vector sorted = Vector.of(values.form());
        this.leafCount = Integer.highestOneBit(2 * Math.max(1, rowCount) - 1);
        context.reserve(SortedSide.PURPOSE).resize(2L * Integer.BYTES * leafCount + values.retainedBytes());
        this.leastRanks = new int[2 * leafCount];
        Arrays.fill(leastRanks, Integer.MAX_VALUE);
        try (RowSorter sorter = new RowSorter(List.of(inequality.matchesFirst()), context)) {
            int[] order = sorter.sort(rows.asBatch());
            sorted.gather(values, order, rowCount);
            for (int rank = 0; rank < rowCount; rank++) {
                leastRanks[leafCount + order[rank]] = rank;
            }
        }
        this.byRank = new SortedValues(inequality, sorted, rowCount, context);
        for (int node = leafCount - 1; node > 0; node--) {
            leastRanks[node] = Math.min(leastRanks[2 * node], leastRanks[2 * node + 1]);
        }
    }

    /** For each listed left row, the rank below which right rows match it. */
    int[] boundsFor(Batch left, int[] rows, int count) {
        int[] bounds = new int[count];
        Arrays.fill(bounds, rowCount);
        byRank.keepMatches(left, rows, count, new int[count], bounds);
        return bounds;
    }

    /** The first row of a range that ranks below the bound; if there is none, some number past the range. */
    int firstBelow(int bound, int from, int to) {
        int row = from;
        int height = 0;
        while (leastRanks[(leafCount + row) >>> height] >= bound) {
            row += 1 << height;
            if (row >= to) {
                return row;
            }
            height = Integer.numberOfTrailingZeros(row);
        }
        int node = (leafCount + row) >>> height;
        while (node < leafCount) {
            node = 2 * node + (leastRanks[2 * node] < bound ? 0 : 1);
        }
        return node - leafCount;
    }
}
