package org.stoadb.sql.optimize.estimate;

import static org.stoadb.sql.optimize.algebra.Lists.map;
import static org.stoadb.sql.optimize.algebra.Lists.zip;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Literal;
import org.stoadb.sql.optimize.algebra.AggregateNode;
import org.stoadb.sql.optimize.algebra.AsofNode;
import org.stoadb.sql.optimize.algebra.ComputeNode;
import org.stoadb.sql.optimize.algebra.FilterNode;
import org.stoadb.sql.optimize.algebra.JoinNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.algebra.Relation;
import org.stoadb.sql.optimize.algebra.ScanNode;
import org.stoadb.sql.optimize.algebra.SharedNode;
import org.stoadb.sql.optimize.algebra.SortNode;
import org.stoadb.sql.optimize.algebra.SourceNode;
import org.stoadb.sql.optimize.algebra.UnionNode;
import org.stoadb.sql.optimize.algebra.UnnestNode;
import org.stoadb.sql.optimize.algebra.ValuesNode;
import org.stoadb.sql.optimize.algebra.WindowNode;

/** Estimates trees, and remembers the results. Joins are estimated by whoever orders them. */
public final class Estimator {
    private static final double UNKNOWN_ROWS = 1000;
    private static final double LIST_LENGTH = 5;

    private final IdentityHashMap<Node, Estimate> known = new IdentityHashMap<>();

    public boolean knows(Node node) {
        return known.containsKey(node);
    }

    public void remember(Node node, Estimate estimate) {
        known.put(node, estimate);
    }

    public Estimate of(Node node) {
        Estimate estimate = known.get(node);
        if (estimate == null) {
            estimate = estimate(node);
            known.put(node, estimate);
        }
        return estimate;
    }

    private Estimate estimate(Node node) {
        if (node instanceof ScanNode scan) {
            return scan(scan);
        } else if (node instanceof FilterNode filter) {
            return new Selectivity(of(filter.input()).plusCost(Costs.evaluate(filter.conditions())))
                    .apply(filter.conditions());
        } else if (node instanceof ComputeNode compute) {
            Estimate input = of(compute.input());
            Map<Column, ColumnEstimate> columns = new HashMap<>(input.columns());
            compute.values().forEach((column, value) -> columns.put(column, input.of(value)));
            return new Estimate(input.rows(), input.unfilteredRows(), input.cost(), columns);
        } else if (node instanceof AggregateNode aggregate) {
            return aggregate(aggregate);
        } else if (node instanceof UnionNode union) {
            return union(union);
        } else if (node instanceof SharedNode use) {
            return shared(use);
        } else if (node instanceof SortNode sort) {
            Estimate input = of(sort.input()).plusCost(sort.order().isEmpty() ? 0 : Costs.SORT);
            return sort.limit() instanceof Literal literal && literal.value() instanceof Long limit
                    ? materialized(input.withRows(Math.min(input.rows(), (double) limit)))
                    : input;
        } else if (node instanceof WindowNode window) {
            return materialized(of(window.input()).plusCost(Costs.SORT));
        } else if (node instanceof UnnestNode unnest) {
            Estimate input = of(unnest.input());
            return input.withRows(input.rows() * LIST_LENGTH);
        } else if (node instanceof AsofNode asof) {
            return materialized(of(asof.left()).plusCost(Costs.SORT));
        } else if (node instanceof JoinNode join) {
            Estimate left = of(join.left());
            Estimate right = of(join.right());
            return materialized(Estimate.ofJoin(
                    join, left, right, Math.max(left.rows(), right.rows()), left.cost() + right.cost()));
        }
        double rows = node instanceof ValuesNode values
                ? values.rows().size()
                : node instanceof SourceNode source ? source.estimatedRows() : UNKNOWN_ROWS;
        return new Estimate(rows, rows, rows, Map.of());
    }

    private static Estimate scan(ScanNode scan) {
        double rows = (double) scan.table().rowCount();
        int stored = scan.table().definition().columns().size();
        Map<Column, ColumnEstimate> columns = new HashMap<>();
        for (int i = 0; i < scan.columns().size(); i++) {
            Column column = scan.columns().get(i);
            int position = scan.positions().get(i);
            if (position < stored) {
                columns.put(column, ColumnEstimate.of(scan.table().statistics(position), column.type(), scan));
            }
        }
        return new Estimate(rows, rows, rows * Costs.SCAN * (1 + columns.size()), columns);
    }

    private Estimate aggregate(AggregateNode aggregate) {
        Estimate input = of(aggregate.input()).plusCost(Costs.group(aggregate));
        double groups = input.groups(aggregate.keys());
        double unfiltered = 1;
        Map<Column, ColumnEstimate> columns = new HashMap<>();
        for (Column key : aggregate.keys()) {
            columns.put(key, input.of(key));
            unfiltered *= input.of(key).domain();
        }
        return new Estimate(groups, Math.min(unfiltered, input.unfilteredRows()), input.cost(), columns)
                .plusCost(Costs.build(false));
    }

    private Estimate union(UnionNode union) {
        double rows = 0;
        double unfiltered = 0;
        double cost = 0;
        Map<Column, ColumnEstimate> columns = new HashMap<>();
        for (Relation branch : union.branches()) {
            Estimate input = of(branch.node());
            rows += input.rows();
            unfiltered += input.unfilteredRows();
            cost += input.cost();
            for (int i = 0; i < union.columns().size(); i++) {
                columns.merge(union.columns().get(i), input.of(branch.fields().get(i)), Estimator::unite);
            }
        }
        return new Estimate(rows, unfiltered, cost, columns);
    }

    /** Branches mostly draw on the same values, unless each has a constant of its own. */
    private static ColumnEstimate unite(ColumnEstimate one, ColumnEstimate other) {
        double distinct = Math.max(one.distinct(), other.distinct()) + (other.distinct() == 1 ? 1 : 0);
        return new ColumnEstimate(
                distinct,
                Math.max(distinct, Math.max(one.domain(), other.domain())),
                Math.min(one.min(), other.min()),
                Math.max(one.max(), other.max()),
                (one.nullShare() + other.nullShare()) / 2,
                one.scanned() || other.scanned(),
                null);
    }

    private Estimate shared(SharedNode use) {
        Estimate body = of(use.definition().body());
        Map<Column, ColumnEstimate> columns =
                zip(use.columns(), map(use.sources(), source -> body.of(source).materialized()));
        return new Estimate(body.rows(), body.unfilteredRows(), body.rows(), columns);
    }

    private static Estimate materialized(Estimate estimate) {
        Map<Column, ColumnEstimate> columns = new HashMap<>(estimate.columns());
        columns.replaceAll((column, values) -> values.materialized());
        return new Estimate(estimate.rows(), estimate.unfilteredRows(), estimate.cost(), columns);
    }
}
