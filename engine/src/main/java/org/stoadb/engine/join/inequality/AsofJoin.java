package org.stoadb.engine.join.inequality;

import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.join.Candidates;
import org.stoadb.engine.join.Join;
import org.stoadb.engine.join.JoinKey;
import org.stoadb.engine.join.JoinKind;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.type.DataType;

/** Joins each left row to at most one right row: of those with its keys that meet the inequality, the nearest. */
public record AsofJoin(JoinKind kind, Plan left, Plan right, List<JoinKey> keys, Inequality match) implements Plan {
    @Override
    public List<DataType> types() {
        return onKeys().types();
    }

    @Override
    public List<Plan> inputs() {
        return List.of(left, right);
    }

    @Override
    public String describe() {
        return "AsofJoin " + kind + (keys.isEmpty() ? "" : " on " + keys) + " nearest " + match;
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        // Dropping a right row would let a farther one match in its place.
        int leftWidth = left.types().size();
        Hints onLeft = hints.forInput(column -> column < leftWidth ? column : -1);
        return onKeys().start(context, onLeft, rows -> {
            SortedSide side = new SortedSide(rows, keys, match, context);
            return sameKeys -> new Nearest(sameKeys, side);
        });
    }

    private Join onKeys() {
        return new Join(kind, left, SortedSide.plan(right, keys, match), keys, null);
    }

    private static final class Nearest implements Candidates {
        private final Candidates sameKeys;
        private final SortedSide side;
        private final int[] ends = new int[Batch.MAX_ROWS];

        Nearest(Candidates sameKeys, SortedSide side) {
            this.sameKeys = sameKeys;
            this.side = side;
        }

        @Override
        public RowBuffer buildRows() {
            return sameKeys.buildRows();
        }

        @Override
        public boolean mayBeSeveral() {
            return false;
        }

        @Override
        public int find(Batch probe, int[] probeRows, int[] firstRows) {
            int count = sameKeys.find(probe, probeRows, firstRows);
            side.findRanges(probe, probeRows, count, firstRows, ends);
            int found = 0;
            for (int i = 0; i < count; i++) {
                if (firstRows[i] < ends[i]) {
                    probeRows[found] = probeRows[i];
                    firstRows[found++] = ends[i] - 1;
                }
            }
            return found;
        }

        @Override
        public int next(int probeRow, int buildRow) {
            return NO_ROW;
        }
    }
}
