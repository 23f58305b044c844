package org.stoadb.sql.optimize.physical;

import static org.stoadb.sql.optimize.algebra.Lists.all;
import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Comparison.Operator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.join.Join;
import org.stoadb.engine.join.JoinKey;
import org.stoadb.engine.join.JoinKind;
import org.stoadb.engine.join.inequality.AsofJoin;
import org.stoadb.engine.join.inequality.Inequality;
import org.stoadb.engine.join.inequality.RangeJoin;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.sql.optimize.algebra.AggregateNode;
import org.stoadb.sql.optimize.algebra.AsofNode;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.sql.optimize.algebra.JoinNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.estimate.Estimate;
import org.stoadb.sql.optimize.estimate.Estimator;
import org.stoadb.sql.optimize.rewrite.Conditions;

/** Plans one join: sorts its conditions into keys, inequalities that can be searched, and the rest. */
final class JoinPlanner {
    private static final Set<Operator> INEQUALITIES =
            Set.of(Operator.LESS, Operator.LESS_OR_EQUAL, Operator.GREATER, Operator.GREATER_OR_EQUAL);

    /** Trying this many rows is as quick as searching them. */
    private static final int FEW_ROWS_PER_KEY = 64;

    private final Estimator estimator;
    private final BitSet needed;
    private final List<Comparison> keys = new ArrayList<>();
    private final List<Comparison> inequalities = new ArrayList<>();
    private final List<Expression> rest = new ArrayList<>();
    private Planned probe;
    private Planned build;

    JoinPlanner(Planned probe, Planned build, BitSet needed, Estimator estimator) {
        this.estimator = estimator;
        this.probe = probe;
        this.build = build;
        this.needed = needed;
    }

    Planned plan(Node node) {
        return node instanceof AsofNode asof ? planAsof(asof) : planJoin((JoinNode) node);
    }

    private Planned planJoin(JoinNode join) {
        classify(join);
        layOutSides();
        Planned pairs = new Planned(probe.plan(), concat(probe.layout(), build.layout()));
        Expression residual = rest.isEmpty() ? null : pairs.bind(Expressions.and(rest));
        Plan plan = inequalities.isEmpty()
                ? new Join(join.kind(), probe.plan(), build.plan(), joinKeys(), residual)
                : new RangeJoin(
                        join.kind(),
                        probe.plan(),
                        build.plan(),
                        joinKeys(),
                        map(inequalities, this::inequality),
                        residual);
        Column flag = join.flag();
        if (flag != null) {
            return new Planned(plan, concat(probe.layout(), List.of(flag)));
        }
        return (join.kind().givesPairs() ? pairs : join.kind().givesOnlyBuildRows() ? build : probe).with(plan);
    }

    private void classify(JoinNode join) {
        if (join.kind() == JoinKind.MARK) {
            keys.add((Comparison) join.conditions().get(0));
            return;
        }
        BitSet left = join.left().gives();
        BitSet right = join.right().gives();
        for (Expression condition : join.conditions()) {
            Comparison key = Conditions.equalityBetween(condition, left, right);
            if (key == null) {
                rest.add(condition);
            } else {
                keys.add(key);
            }
        }
        boolean keyed = !keys.isEmpty();
        if (rest.isEmpty() || join.right().givesOneRow() || (keyed && hasFewRowsPerKey(join.right()))) {
            return;
        }
        for (Expression condition : List.copyOf(rest)) {
            Comparison between = Conditions.between(condition, left, right);
            if (between != null && INEQUALITIES.contains(between.operator())) {
                inequalities.add(between);
                rest.remove(condition);
            } else if (!keyed && Columns.readsOnly(condition, left) && Conditions.isMovable(condition)) {
                // As a key, it spares the probe rows that fail it a loop over the build side.
                keys.add(new Comparison(Operator.EQUAL, condition, Literal.TRUE));
                rest.remove(condition);
            }
        }
    }

    /** Sorting is spared only where statistics vouch for the keys, since a wrong guess would cost quadratic time. */
    private boolean hasFewRowsPerKey(Node buildSide) {
        Estimate estimate = estimator.of(buildSide);
        List<Expression> known = map(keys, Comparison::right).stream()
                .filter(key -> estimate.of(key).origin() != null)
                .toList();
        return (!known.isEmpty() && estimate.rows() <= FEW_ROWS_PER_KEY * estimate.groups(known))
                || (buildSide instanceof AggregateNode groups
                        && map(keys, Comparison::right).containsAll(groups.keys()));
    }

    private Planned planAsof(AsofNode asof) {
        keys.addAll(map(asof.equalities(), equality -> (Comparison) equality));
        inequalities.add((Comparison) asof.match());
        layOutSides();
        Plan plan = new AsofJoin(asof.kind(), probe.plan(), build.plan(), joinKeys(), inequality(inequalities.get(0)));
        return new Planned(plan, concat(probe.layout(), build.layout()));
    }

    private void layOutSides() {
        BitSet read = Columns.readBy(rest);
        read.or(needed);
        List<Comparison> compared = concat(keys, inequalities);
        build = build.keep(read, map(compared, Comparison::right));
        // Batches are lazy, so spare probe columns cost nothing.
        if (!all(compared, comparison -> comparison.left() instanceof Column)) {
            probe = probe.keep(read, map(compared, Comparison::left));
        }
    }

    private List<JoinKey> joinKeys() {
        return map(
                keys,
                key -> new JoinKey(
                        probe.positionOf(key.left()),
                        build.positionOf(key.right()),
                        key.operator() == Operator.NOT_DISTINCT));
    }

    private Inequality inequality(Comparison comparison) {
        return new Inequality(
                probe.positionOf(comparison.left()), comparison.operator(), build.positionOf(comparison.right()));
    }
}
