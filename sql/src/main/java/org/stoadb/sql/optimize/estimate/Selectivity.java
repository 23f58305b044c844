package org.stoadb.sql.optimize.estimate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.stoadb.engine.expression.And;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Comparison.Operator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.In;
import org.stoadb.engine.expression.IsNull;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.Not;
import org.stoadb.engine.expression.Or;

/** The share of rows that conditions keep. */
public final class Selectivity {
    private static final double UNKNOWN = 0.3;
    private static final double PATTERN = 0.1;
    private static final double EXCEPTIONS = 0.05;

    private final Estimate input;

    public Selectivity(Estimate input) {
        this.input = input;
    }

    /** The input after a filter. */
    Estimate apply(List<Expression> conditions) {
        double rows = input.rows() * of(conditions);
        Map<Column, ColumnEstimate> columns = input.columnsAt(rows);
        byColumn(conditions, new ArrayList<>()).forEach((column, tests) -> {
            ColumnEstimate before = input.of(column);
            columns.put(column, before.withDistinct(Math.min(rows, before.distinct() * ofColumn(before, tests))));
        });
        return new Estimate(rows, input.unfilteredRows(), input.cost(), columns);
    }

    public double of(List<Expression> conditions) {
        List<Expression> others = new ArrayList<>();
        double share = 1;
        for (Map.Entry<Column, List<Expression>> tests :
                byColumn(conditions, others).entrySet()) {
            share *= ofColumn(input.of(tests.getKey()), tests.getValue());
        }
        for (Expression condition : others) {
            share *= of(condition);
        }
        return share;
    }

    /** Groups the tests of a column against constants, and adds the remaining conditions to the list. */
    private static Map<Column, List<Expression>> byColumn(List<Expression> conditions, List<Expression> others) {
        Map<Column, List<Expression>> tests = new LinkedHashMap<>();
        for (Expression condition : conditions) {
            boolean constants = condition instanceof In
                    || (condition instanceof Comparison comparison
                            && comparison.right().isConstant());
            if (constants && condition.operands().get(0) instanceof Column column) {
                tests.computeIfAbsent(column, key -> new ArrayList<>()).add(condition);
            } else {
                others.add(condition);
            }
        }
        return tests;
    }

    /** Bounds on one column are far from independent, so they are taken together. */
    private double ofColumn(ColumnEstimate values, List<Expression> tests) {
        double span = values.max() - values.min();
        double low = values.min();
        double high = values.max();
        double share = 1;
        for (Expression test : tests) {
            double bound = test.operands().get(1) instanceof Literal literal
                    ? ColumnEstimate.asNumber(literal.value())
                    : Double.NaN;
            if (!(test instanceof Comparison comparison) || !Double.isFinite(span + bound) || span <= 0) {
                share = Math.min(share, of(test));
                continue;
            }
            switch (comparison.operator()) {
                case LESS, LESS_OR_EQUAL -> high = Math.min(high, bound);
                case GREATER, GREATER_OR_EQUAL -> low = Math.max(low, bound);
                default -> share = Math.min(share, of(test));
            }
        }
        double one = 1 / values.domain();
        return high - low < span ? Math.min(share, Math.min(1, one + Math.max(0, high - low) / span)) : share;
    }

    private double of(Expression condition) {
        List<Expression> operands = condition.operands();
        if (condition instanceof And) {
            return of(operands);
        } else if (condition instanceof Or) {
            double none = 1;
            for (Expression alternative : operands) {
                none *= 1 - of(List.of(alternative));
            }
            return 1 - none;
        } else if (condition instanceof Not) {
            return Math.max(0.05, 1 - of(operands));
        } else if (condition instanceof IsNull) {
            return Math.max(0.01, input.of(operands.get(0)).nullShare());
        } else if (condition instanceof In in) {
            return Math.min(
                    1,
                    in.candidates().size()
                            * equality(in.operand(), in.candidates().get(0)));
        } else if (condition instanceof Comparison comparison) {
            return switch (comparison.operator()) {
                case EQUAL, NOT_DISTINCT -> equality(comparison.left(), comparison.right());
                case NOT_EQUAL, DISTINCT -> Math.max(0.5, 1 - equality(comparison.left(), comparison.right()));
                default -> range(comparison);
            };
        }
        return condition instanceof Call ? PATTERN : 0.5;
    }

    private double range(Comparison comparison) {
        if (!comparison.right().isConstant()) {
            return 0.5;
        }
        // A lower bound on a sum or a count, as in HAVING, is mostly there to pick out the exceptions.
        boolean exceptions = comparison.operator() == Operator.GREATER
                && comparison.right() instanceof Literal bound
                && ColumnEstimate.asNumber(bound.value()) > 1
                && comparison.left() instanceof Column
                && input.of(comparison.left()).origin() == null;
        return exceptions ? EXCEPTIONS : UNKNOWN;
    }

    private double equality(Expression left, Expression right) {
        double distinct = Math.max(input.of(left).distinct(), input.of(right).distinct());
        // A function such as substr or year may leave few of its column's values.
        return 1 / (left instanceof Column || !right.isConstant() ? distinct : Math.min(distinct, 30));
    }
}
