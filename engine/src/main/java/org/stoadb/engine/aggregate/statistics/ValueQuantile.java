package org.stoadb.engine.aggregate.statistics;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.stoadb.engine.aggregate.collecting.GroupedRows;
import org.stoadb.engine.aggregate.function.OrderStatistic;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.sort.SortKey;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** A quantile of text or 128-bit values, found by sorting each group. */
sealed class ValueQuantile extends GroupedRows implements OrderStatistic permits QuantileList {
    final Quantile quantile;

    ValueQuantile(Quantile quantile, List<DataType> types) {
        super(types, List.of(SortKey.ascending(0)));
        this.quantile = quantile;
    }

    @Override
    protected void finish(RowBuffer rows, int[] starts, int count, Vector target) {
        target.reset(count);
        for (int group = 0; group < count; group++) {
            int start = starts[group];
            int size = starts[group + 1] - start;
            if (size == 0) {
                target.setNull(group);
            } else {
                computeFromRanks(rows.columns(), size, rank -> start + rank, target, group);
            }
        }
    }

    @Override
    public void computeFromRanks(Vector[] arguments, int size, IntUnaryOperator rowOfRank, Vector target, int row) {
        quantile.compute(arguments, size, rowOfRank, target, row);
    }
}
