package org.stoadb.sql.optimize.joinorder;

import static org.stoadb.sql.optimize.algebra.Lists.all;
import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.filter;
import static org.stoadb.sql.optimize.algebra.Lists.map;
import static org.stoadb.sql.optimize.algebra.Lists.zip;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Case;
import org.stoadb.engine.expression.Cast;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.join.JoinKind;
import org.stoadb.sql.optimize.algebra.AggregateNode;
import org.stoadb.sql.optimize.algebra.Aggregation;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.sql.optimize.algebra.ComputeNode;
import org.stoadb.sql.optimize.algebra.JoinNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.estimate.Costs;
import org.stoadb.sql.optimize.estimate.Estimate;
import org.stoadb.sql.optimize.estimate.Estimator;
import org.stoadb.sql.optimize.rewrite.Conditions;
import org.stoadb.sql.optimize.rewrite.Simplifier;
import org.stoadb.sql.optimize.rewrite.SplitAggregation;

/** Groups one side of a join before the join, where that leaves far fewer rows to join and to group again. */
final class EagerAggregation {
    private static final double LEAST_REDUCTION = 8;
    private static final double LEAST_REDUCTION_IF_WIDE = 1.5;

    /** Final keys that cost this many times the partial ones make a smaller reduction pay. */
    private static final double WIDE = 10;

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
        Node pushed = groupLeftSide(join, keys, calls);
        if (pushed == null && join.kind() == JoinKind.INNER) {
            JoinNode swapped = join.with(join.right(), join.left(), join.conditions());
            estimator.remember(swapped, estimator.of(join));
            pushed = groupLeftSide(swapped, keys, calls);
        }
        return pushed == null ? aggregate : pushed;
    }

    private @Nullable Node groupLeftSide(JoinNode join, Map<Column, Expression> keys, List<Aggregation> wholeCalls) {
        Node side = join.left();
        BitSet ids = side.gives();
        List<Guarded> guarded = map(wholeCalls, call -> Guarded.of(call, ids));
        List<Aggregation> calls = map(guarded, Guarded::call);
        BitSet stillRead =
                Columns.readBy(concat(concat(keys.values(), join.conditions()), map(guarded, Guarded::condition)));
        List<Column> partialKeys = filter(side.columns(), column -> stillRead.get(column.index()));
        boolean padded = join.kind() == JoinKind.RIGHT;
        if (partialKeys.isEmpty()
                || !pays(join, partialKeys, List.copyOf(keys.keySet()))
                || !all(calls, call -> canPrecede(call, ids, padded))) {
            return null;
        }
        SplitAggregation split = SplitAggregation.of(calls, columns);
        if (split == null) {
            return null;
        }
        Map<List<Object>, Aggregation> partials = new LinkedHashMap<>();
        List<Expression> partialResults = new ArrayList<>();
        for (int i = 0; i < calls.size(); i++) {
            for (Aggregation call : split.partials().get(i)) {
                List<Object> work = List.of(
                        call.function().name(),
                        call.arguments(),
                        Objects.requireNonNullElse(call.filter(), Literal.TRUE));
                partialResults.add(guarded.get(i)
                        .guard(partials.computeIfAbsent(work, first -> call).result()));
            }
        }
        Node partial = apply(new AggregateNode(side, partialKeys, List.copyOf(partials.values())));
        // Once they have estimates, the two sides are inputs to the new join and are not taken apart.
        estimator.remember(partial, estimator.of(partial));
        Node joined = orderJoins.apply(
                padded
                        ? JoinNode.of(JoinKind.LEFT, join.right(), partial, join.conditions())
                        : join.with(partial, join.right(), join.conditions()));
        SplitAggregation.Combination total = split.combine(partialResults, columns);
        Node grouped = new AggregateNode(ComputeNode.of(joined, keys), List.copyOf(keys.keySet()), total.calls());
        return ComputeNode.of(grouped, zip(map(calls, Aggregation::result), total.values()));
    }

    /** {@code f(CASE WHEN condition THEN x END)}, as {@code f(x)} and a condition that has to wait for the join. */
    private record Guarded(Aggregation call, Expression condition) {
        static Guarded of(Aggregation call, BitSet ids) {
            if (call.arguments().size() == 1
                    && call.arguments().get(0) instanceof Case choice
                    && choice.branches().size() == 1
                    && Simplifier.isNull(choice.otherwise())) {
                Case.Branch only = choice.branches().get(0);
                if (!Columns.readsAny(only.condition(), ids) && Conditions.isMovable(only.condition())) {
                    return new Guarded(
                            new Aggregation(
                                    call.result(),
                                    call.function(),
                                    List.of(only.result()),
                                    call.distinct(),
                                    call.filter()),
                            only.condition());
                }
            }
            return new Guarded(call, Literal.TRUE);
        }

        Expression guard(Column partial) {
            return Simplifier.simplifyTop(
                    Expressions.caseOf(List.of(condition, partial, Literal.nullOf(partial.type()))));
        }
    }

    private boolean pays(JoinNode join, List<Column> partialKeys, List<Column> finalKeys) {
        Estimate side = estimator.of(join.left());
        Estimate joined = estimator.of(join);
        // The build side's keys thin out the probe side's scans whether or not an aggregate lies between.
        double joinedRows = Math.min(side.rows(), joined.rows());
        boolean filtered = all(
                partialKeys,
                key -> !join.reads().get(key.index()) || side.of(key).scanned());
        double reduction =
                Costs.copy(finalKeys) > WIDE * Costs.copy(partialKeys) ? LEAST_REDUCTION_IF_WIDE : LEAST_REDUCTION;
        return (filtered || joinedRows * 2 > side.rows()) && joined.groups(partialKeys) * reduction < joinedRows;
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
                        ? !Set.of("+", "-", "*").contains(call.name()) && !dividesByConstant(call)
                        : part instanceof Cast cast
                                && !cast.operand().type().kind().isNumeric());
    }

    private static boolean dividesByConstant(Call call) {
        return call.name().equals("/")
                && call.operands().get(1) instanceof Literal divisor
                && divisor.value() instanceof Number number
                && number.doubleValue() != 0;
    }
}
