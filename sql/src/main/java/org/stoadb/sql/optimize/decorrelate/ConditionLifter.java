package org.stoadb.sql.optimize.decorrelate;

import static org.stoadb.sql.optimize.algebra.Lists.all;
import static org.stoadb.sql.optimize.algebra.Lists.extract;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.join.JoinKind;
import org.stoadb.sql.optimize.algebra.AggregateNode;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.sql.optimize.algebra.ComputeNode;
import org.stoadb.sql.optimize.algebra.FilterNode;
import org.stoadb.sql.optimize.algebra.JoinNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.algebra.Relation;
import org.stoadb.sql.optimize.algebra.SortNode;
import org.stoadb.sql.optimize.algebra.UnnestNode;
import org.stoadb.sql.optimize.algebra.WindowNode;
import org.stoadb.sql.optimize.rewrite.Conditions;

/** Takes the conditions that read outer columns out of a sub-query, so that a join above it can apply them. */
final class ConditionLifter {
    private final BitSet outer;
    private final Columns columns;

    ConditionLifter(BitSet outer, Columns columns) {
        this.outer = outer;
        this.columns = columns;
    }

    /** Returns a tree that reads no outer column and adds its conditions to the list, or returns null if it cannot. */
    @Nullable
    Node lift(Node node, List<Expression> lifted) {
        if (!isCorrelated(node)) {
            return node;
        } else if (node instanceof FilterNode filter) {
            Node input = lift(filter.input(), lifted);
            List<Expression> kept = liftFrom(filter.conditions(), lifted);
            return input == null || kept == null ? null : FilterNode.of(input, kept);
        } else if (node instanceof JoinNode join) {
            return liftFromJoin(join, lifted);
        } else if (node.reads().intersects(outer)) {
            return null;
        } else if (node instanceof ComputeNode
                || node instanceof UnnestNode
                || (node instanceof SortNode sort && !sort.dropsRows())) {
            Node input = lift(node.inputs().get(0), lifted);
            return input == null ? null : node.mapInputs(old -> input);
        } else if (node instanceof WindowNode
                || node instanceof SortNode
                || (node instanceof AggregateNode && !node.givesOneRow())) {
            return liftPerKey(node, lifted);
        }
        return null;
    }

    private @Nullable Node liftFromJoin(JoinNode join, List<Expression> lifted) {
        boolean inner = join.kind() == JoinKind.INNER;
        if (!inner
                && (join.kind() == JoinKind.FULL
                        || isCorrelated(join.right())
                        || join.reads().intersects(outer))) {
            return null;
        }
        Node left = lift(join.left(), lifted);
        Node right = lift(join.right(), lifted);
        List<Expression> kept = liftFrom(join.conditions(), lifted);
        return left == null || right == null || kept == null ? null : join.with(left, right, kept);
    }

    /** Returns the conditions that stay. */
    private @Nullable List<Expression> liftFrom(List<Expression> conditions, List<Expression> lifted) {
        List<Expression> kept = new ArrayList<>(conditions);
        lifted.addAll(extract(kept, condition -> Columns.readsAny(condition, outer)));
        return all(lifted, Expression::isDeterministic) ? kept : null;
    }

    /** Lifts equalities past an operator that looks at many rows, by making their inner sides its keys. */
    @Nullable
    Node liftPerKey(Node operator, List<Expression> lifted) {
        List<Expression> below = new ArrayList<>();
        Node input = operator.reads().intersects(outer)
                ? null
                : lift(operator.inputs().get(0), below);
        if (input == null) {
            return null;
        }
        lifted.addAll(extract(below, condition -> Columns.readsOnly(condition, outer)));
        BitSet inner = input.gives();
        List<Comparison> equalities = new ArrayList<>();
        for (Expression condition : below) {
            Comparison equality = Conditions.equalityBetween(condition, outer, inner);
            if (equality == null) {
                return null;
            }
            equalities.add(equality);
        }
        Relation keyed = Relation.of(input, map(equalities, Comparison::right), columns);
        for (int i = 0; i < equalities.size(); i++) {
            lifted.add(new Comparison(
                    equalities.get(i).operator(),
                    equalities.get(i).left(),
                    keyed.fields().get(i)));
        }
        return PerKey.apply(operator, keyed.node(), keyed.fields(), columns);
    }

    private boolean isCorrelated(Node node) {
        return node.outerColumns().intersects(outer);
    }
}
