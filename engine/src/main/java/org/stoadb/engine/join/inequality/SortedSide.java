package org.stoadb.engine.join.inequality;

import java.util.ArrayList;
import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.join.JoinKey;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.sort.Segments;
import org.stoadb.engine.sort.Sort;
import org.stoadb.engine.sort.SortKey;

/** The right side, sorted so that among the rows of one key those that meet an inequality come first. */
final class SortedSide {
    static final String PURPOSE = "a join";

    private final SortedValues values;
    private final Segments groups;

    /** @param rows those of {@link #plan} */
    SortedSide(RowBuffer rows, List<JoinKey> keys, Inequality inequality, QueryContext context) {
        this.values = new SortedValues(inequality, rows.column(inequality.rightColumn()), rows.rowCount(), context);
        this.groups = Segments.of(rows.asBatch(), sortKeys(keys));
        context.reserve(PURPOSE).resize(groups.retainedBytes());
    }

    static Plan plan(Plan right, List<JoinKey> keys, Inequality inequality) {
        List<SortKey> order = new ArrayList<>(sortKeys(keys));
        order.add(inequality.matchesFirst());
        return new Sort(right, order);
    }

    private static List<SortKey> sortKeys(List<JoinKey> keys) {
        return keys.stream().map(key -> SortKey.ascending(key.buildColumn())).toList();
    }

    /** Turns any row with the keys of each left row into the range of those that match it, which may be empty. */
    void findRanges(Batch left, int[] leftRows, int count, int[] starts, int[] ends) {
        for (int i = 0; i < count; i++) {
            ends[i] = groups.endAround(starts[i]);
            starts[i] = groups.startAround(starts[i]);
        }
        values.keepMatches(left, leftRows, count, starts, ends);
    }
}
