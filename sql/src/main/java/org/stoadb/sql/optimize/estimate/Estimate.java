package org.stoadb.sql.optimize.estimate;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Cast;
import org.stoadb.engine.expression.Coalesce;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.sql.optimize.algebra.JoinNode;
import org.stoadb.sql.optimize.algebra.ScanNode;
import org.stoadb.sql.optimize.rewrite.Conditions;
import org.stoadb.type.DataType;

/**
 * A guess at the result of a tree.
 *
 * @param unfilteredRows the rows that there would be without filters, which bounds the values of a compound key
 * @param cost nanoseconds of work
 */
public record Estimate(double rows, double unfilteredRows, double cost, Map<Column, ColumnEstimate> columns) {
    /** Distinct values, as a guess, of a function of a column. */
    private static final double FUNCTION_RANGE = 10_000;

    public Estimate {
        rows = Math.max(1, Math.min(rows, 1e100));
    }

    public ColumnEstimate of(Expression value) {
        if (value instanceof Column column) {
            ColumnEstimate known = columns.get(column);
            return known == null ? ColumnEstimate.unknown(rows) : known;
        } else if (value instanceof Cast || value instanceof Coalesce || isShift(value)) {
            ColumnEstimate operand = of(value.operands().get(0));
            return new ColumnEstimate(
                    operand.distinct(),
                    operand.domain(),
                    Double.NaN,
                    Double.NaN,
                    operand.nullShare(),
                    false,
                    operand.origin());
        } else if (value.isConstant()) {
            return ColumnEstimate.unknown(1);
        }
        double combinations = 1;
        for (Expression operand : value.operands()) {
            combinations *= of(operand).distinct();
        }
        double most = value.type().equals(DataType.BOOLEAN) ? 2 : Math.max(FUNCTION_RANGE, rows / 10);
        return ColumnEstimate.unknown(Math.min(value.operands().isEmpty() ? rows : combinations, Math.min(most, rows)));
    }

    private static boolean isShift(Expression value) {
        return value instanceof Call call
                && (call.name().equals("+") || call.name().equals("-"))
                && call.operands().size() == 2
                && call.operands().get(1).isConstant();
    }

    /** The number of distinct combinations of the values. Those from one table have no more than it has rows. */
    public double groups(List<? extends Expression> keys) {
        IdentityHashMap<ScanNode, Double> byTable = new IdentityHashMap<>();
        double combinations = 1;
        for (Expression key : keys) {
            ColumnEstimate values = of(key);
            ScanNode origin = values.origin();
            if (origin == null) {
                combinations *= values.distinct();
            } else {
                double before = byTable.getOrDefault(origin, 1.0);
                double after = Math.max(before, Math.min(before * values.distinct(), (double)
                        origin.table().rowCount()));
                byTable.put(origin, after);
                combinations *= after / before;
            }
        }
        return Math.min(combinations, rows);
    }

    /** The columns once the rows have been thinned out at random, or repeated, to the given number. */
    Map<Column, ColumnEstimate> columnsAt(double newRows) {
        Map<Column, ColumnEstimate> thinned = new HashMap<>(columns);
        if (newRows < rows) {
            thinned.replaceAll((column, values) ->
                    values.withDistinct(ColumnEstimate.surviving(values.distinct(), rows, newRows / rows)));
        }
        return thinned;
    }

    Estimate withRows(double newRows) {
        return new Estimate(newRows, unfilteredRows, cost, columnsAt(newRows));
    }

    Estimate plusCost(double nanosPerRow) {
        return new Estimate(rows, unfilteredRows, cost + rows * nanosPerRow, columns);
    }

    /** The estimate of a join whose rows and cost have been worked out. */
    public static Estimate ofJoin(JoinNode join, Estimate left, Estimate right, double rows, double cost) {
        Map<Column, ColumnEstimate> columns = left.columnsAt(rows);
        columns.putAll(right.columnsAt(rows));
        if (!join.kind().needsUnmatchedProbeRows() && !join.kind().givesUnmatchedBuildRows()) {
            for (Expression condition : join.conditions()) {
                if (Conditions.isEquality(condition)) {
                    double common = Double.MAX_VALUE;
                    for (Expression side : condition.operands()) {
                        common = Math.min(
                                common,
                                columns.getOrDefault(side, ColumnEstimate.unknown(rows))
                                        .distinct());
                    }
                    narrow(columns, condition.operands(), common);
                }
            }
        }
        return new Estimate(rows, Math.max(rows, Math.max(left.unfilteredRows, right.unfilteredRows)), cost, columns);
    }

    private static void narrow(Map<Column, ColumnEstimate> columns, List<Expression> values, double distinct) {
        for (Expression value : values) {
            if (value instanceof Column column) {
                columns.computeIfPresent(column, (key, known) -> known.withDistinct(distinct));
            }
        }
    }
}
