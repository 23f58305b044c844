package org.stoadb.engine.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * What a consumer tells a plan about the rows that it wants. A plan may ignore hints, or pass them to its inputs on
 * their way to a scan.
 */
public record Hints(List<ColumnFilter> filters, List<WholeRuns> runs) {
    public static final Hints NONE = new Hints(List.of(), List.of());

    /** Rows whose value in the column fails the filter are of no use to the consumer. */
    public record ColumnFilter(int column, ValueFilter filter) {}

    /**
     * The consumer would gain if equal values of the column came together, within one morsel and without NULLs. A scan
     * that arranges this calls {@code grant}.
     */
    public record WholeRuns(int column, Runnable grant) {}

    public Hints and(int column, ValueFilter filter) {
        List<ColumnFilter> all = new ArrayList<>(filters);
        all.add(new ColumnFilter(column, filter));
        return new Hints(all, runs);
    }

    /** The filters for an input, given its column for each output column, or -1 where it has none. */
    public Hints forInput(IntUnaryOperator inputColumn) {
        List<ColumnFilter> moved = new ArrayList<>();
        for (ColumnFilter hint : filters) {
            int column = inputColumn.applyAsInt(hint.column());
            if (column >= 0) {
                moved.add(new ColumnFilter(column, hint.filter()));
            }
        }
        return new Hints(moved, List.of());
    }

    /** As {@link #forInput}, for an operator that keeps its input's morsels and row order. */
    public Hints forOrderedInput(IntUnaryOperator inputColumn) {
        List<WholeRuns> moved = new ArrayList<>();
        for (WholeRuns hint : runs) {
            int column = inputColumn.applyAsInt(hint.column());
            if (column >= 0) {
                moved.add(new WholeRuns(column, hint.grant()));
            }
        }
        return new Hints(forInput(inputColumn).filters(), moved);
    }
}
