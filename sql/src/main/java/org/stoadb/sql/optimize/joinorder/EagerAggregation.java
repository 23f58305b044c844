package org.stoadb.sql.optimize.joinorder;

import static org.stoadb.sql.optimize.algebra.Lists.all;
import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.filter;
import static org.stoadb.sql.optimize.algebra.Lists.map;
import static org.stoadb.sql.optimize.algebra.Lists.zip;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Cast;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.join.JoinKind;
import org.stoadb.sql.optimize.algebra.AggregateNode;
import org.stoadb.sql.optimize.algebra.Aggregation;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.sql.optimize.algebra.ComputeNode;
import org.stoadb.sql.optimize.algebra.JoinNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.estimate.Estimate;
import org.stoadb.sql.optimize.estimate.Estimator;
import org.stoadb.sql.optimize.rewrite.Conditions;
import org.stoadb.sql.optimize.rewrite.Simplifier;
import org.stoadb.sql.optimize.rewrite.SplitAggregation;

/** Groups one side of a join before the join, where that leaves far fewer rows to join and to group again. */
final class EagerAggregation {
    private static final double LEAST_REDUCTION = 3;

    private final Estimator estimator;
    private final Columns columns;
    private final UnaryOperator<Node> orderJoins;

    EagerAggregation(Estimator estimator, Columns columns, UnaryOperator<Node> orderJoins) {
        this.estimator = estimator;
        this.columns = columns;
        this.orderJoins = orderJoins;
    }

    /** Takes an aggregate over joins that have been ordered. */
    Node apply(AggregateNode aggregate) {
        Map<Column, Expression> computed = Map.of();
        Node input = aggregate.input();
        if (input instanceof ComputeNode compute && compute.isDeterministic()) {
            computed = compute.values();
            input = compute.input();
        }
        if (!(input instanceof JoinNode join)
                || !join.kind().givesPairs()
                || join.kind() == JoinKind.FULL
                || aggregate.calls().isEmpty()
                || aggregate.keys().isEmpty()) {
            return aggregate;
        }
        Map<Column, Expression> values = computed;
        List<Aggregation> calls =
                map(aggregate.calls(), call -> call.rebuild(value -> Columns.substitute(value, values)));
        Map<Column, Expression> keys =
                zip(aggregate.keys(), map(aggregate.keys(), key -> Columns.substitute(key, values)));
        Node pushed = groupProbeSide(join, keys, calls);
        return pushed == null ? aggregate : pushed;
    }

    private @Nullable Node groupProbeSide(JoinNode join, Map<Column, Expression> keys, List<Aggregation> calls) {
        Node side = join.left();
        BitSet ids = side.gives();
        BitSet stillRead = Columns.readBy(concat(keys.values(), join.conditions()));
        List<Column> partialKeys = filter(side.columns(), column -> stillRead.get(column.index()));
        boolean padded = join.kind() == JoinKind.RIGHT;
        if (partialKeys.isEmpty() || !pays(join, partialKeys) || !all(calls, call -> canPrecede(call, ids, padded))) {
            return null;
        }
        SplitAggregation split = SplitAggregation.of(calls, columns);
        if (split == null) {
            return null;
        }
        Node partial = apply(new AggregateNode(side, partialKeys, split.firstStep()));
        // Once they have estimates, the two sides are inputs to the new join and are not taken apart.
        Estimate unused = estimator.of(partial);
        Node joined = orderJoins.apply(
                padded
                        ? JoinNode.of(JoinKind.LEFT, join.right(), partial, join.conditions())
                        : join.with(partial, join.right(), join.conditions()));
        SplitAggregation.Combination total = split.combine(map(split.firstStep(), Aggregation::result), columns);
        Node grouped = new AggregateNode(ComputeNode.of(joined, keys), List.copyOf(keys.keySet()), total.calls());
        return ComputeNode.of(grouped, zip(map(calls, Aggregation::result), total.values()));
    }

    private boolean pays(JoinNode join, List<Column> partialKeys) {
        Estimate side = estimator.of(join.left());
        // The build side's keys thin out the probe side's scans whether or not an aggregate lies between.
        double joinedRows = Math.min(side.rows(), estimator.of(join).rows());
        Estimate joined = estimator.of(join);
        boolean filtered = all(
                partialKeys,
                key -> !join.reads().get(key.index()) || side.of(key).scanned());
        double groups = joined.groups(partialKeys);
        return (filtered || joinedRows * 2 > side.rows()) && groups * LEAST_REDUCTION < joinedRows;
    }

    /** Whether a call can see the side's rows before the join does, which may drop them or make up rows of NULLs. */
    private static boolean canPrecede(Aggregation call, BitSet ids, boolean padded) {
        List<Expression> read =
                call.filter() == null ? call.arguments() : concat(call.arguments(), List.of(call.filter()));
        return all(read, value -> Columns.readsOnly(value, ids) && !mayFailOnOrdinaryValues(value))
                && (!padded || !all(call.arguments(), value -> !Simplifier.isNull(Conditions.whenNull(value, ids))));
    }

    /** Overflow aside: it takes extreme values, whereas the rows that a join drops may well hold a zero or bad text. */
    private static boolean mayFailOnOrdinaryValues(Expression value) {
        return value.mayFail()
                && value.anyPart(part -> part instanceof Call call
                        ? !Set.of("+", "-", "*").contains(call.name())
                        : part instanceof Cast cast
                                && !cast.operand().type().kind().isNumeric());
    }
}
