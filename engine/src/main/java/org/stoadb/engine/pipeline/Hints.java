package org.stoadb.engine.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * What a consumer tells a plan about the rows that it wants. A plan may ignore hints, or pass them to its inputs on
 * their way to a scan.
 */
public record Hints(List<ColumnFilter> filters) {
    public static final Hints NONE = new Hints(List.of());

    /** Rows whose value in the column fails the filter are of no use to the consumer. */
    public record ColumnFilter(int column, ValueFilter filter) {}

    public Hints and(int column, ValueFilter filter) {
        List<ColumnFilter> all = new ArrayList<>(filters);
        all.add(new ColumnFilter(column, filter));
        return new Hints(all);
    }

    /** The hints for an input, given its column for each output column, or -1 where it has none. */
    public Hints forInput(IntUnaryOperator inputColumn) {
        List<ColumnFilter> moved = new ArrayList<>();
        for (ColumnFilter hint : filters) {
            int column = inputColumn.applyAsInt(hint.column());
            if (column >= 0) {
                moved.add(new ColumnFilter(column, hint.filter()));
            }
        }
        return new Hints(moved);
    }
}
