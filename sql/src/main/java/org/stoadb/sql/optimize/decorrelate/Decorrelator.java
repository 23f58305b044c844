package org.stoadb.sql.optimize.decorrelate;

import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.filter;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.join.JoinKind;
import org.stoadb.sql.optimize.algebra.AggregateNode;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.sql.optimize.algebra.ComputeNode;
import org.stoadb.sql.optimize.algebra.FilterNode;
import org.stoadb.sql.optimize.algebra.JoinNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.algebra.Relation;
import org.stoadb.sql.optimize.algebra.SharedNode;
import org.stoadb.sql.optimize.algebra.UnnestNode;
import org.stoadb.sql.optimize.algebra.ValuesNode;
import org.stoadb.sql.optimize.rewrite.Conditions;

/**
 * Removes every join whose right side reads columns of its left, outermost first. Where it can, it lifts the correlated
 * conditions into the join; otherwise the right side is computed once for each distinct outer key.
 */
public final class Decorrelator {
    private final Columns columns;
    private final Set<SharedNode.Definition> visited = new HashSet<>();

    private Decorrelator(Columns columns) {
        this.columns = columns;
    }

    public static Node decorrelate(Node root, Columns columns) {
        return new Decorrelator(columns).visit(root);
    }

    private Node visit(Node node) {
        if (node instanceof SharedNode use && visited.add(use.definition())) {
            use.definition().rewrite(this::visit);
        } else if (node instanceof JoinNode join) {
            Node peeled = peel(join);
            if (peeled != null) {
                return visit(peeled);
            } else if (!join.right().outerColumns().isEmpty()) {
                return visit(unnest(join, false));
            }
        }
        return node.mapInputs(this::visit);
    }

    /** Moves the right side's top operator above the join, if the side is correlated and that is right. */
    private @Nullable Node peel(JoinNode join) {
        Node left = join.left();
        Node right = join.right();
        if (right instanceof ValuesNode
                && right.givesOneRow()
                && right.columns().isEmpty()
                && join.kind() == JoinKind.INNER) {
            return FilterNode.of(left, join.conditions());
        }
        boolean inner = join.kind() == JoinKind.INNER
                || (join.kind() == JoinKind.LEFT && join.conditions().isEmpty() && right.givesOneRow());
        if (!inner || right.outerColumns().isEmpty()) {
            return null;
        } else if (right instanceof FilterNode || right instanceof ComputeNode || right instanceof UnnestNode) {
            return FilterNode.of(right.mapInputs(input -> JoinNode.cross(left, input)), join.conditions());
        } else if (right instanceof JoinNode nested && nested.givesOneRow()) {
            return FilterNode.of(
                    nested.with(JoinNode.cross(left, nested.left()), nested.right(), nested.conditions()),
                    join.conditions());
        } else if (right instanceof AggregateNode total && total.keys().isEmpty()) {
            // No group stands for an outer row without inner rows, so an outer join must make up its results.
            Totals totals = Totals.of(total, columns);
            JoinNode grouped = unnest(JoinNode.of(JoinKind.LEFT, left, totals.groups(), List.of()), true);
            return FilterNode.of(totals.complete(grouped), join.conditions());
        }
        return null;
    }

    /** If {@code asGroups}, the right side is an aggregate that need give no row for a key without rows. */
    private JoinNode unnest(JoinNode join, boolean asGroups) {
        BitSet outer = join.right().outerColumns();
        List<Expression> lifted = new ArrayList<>();
        ConditionLifter lifter = new ConditionLifter(outer, columns);
        Node right = asGroups ? lifter.liftPerKey(join.right(), lifted) : lifter.lift(join.right(), lifted);
        if (right != null) {
            return join.with(join.left(), right, concat(lifted, join.conditions()));
        }
        List<Column> leftColumns = join.left().columns();
        List<Column> keys = filter(leftColumns, column -> outer.get(column.index()));
        SharedNode.Definition left = new SharedNode.Definition(join.left());
        DomainPusher pusher = new DomainPusher(left, keys, columns);
        Relation keyed = asGroups ? pusher.pushToInput(join.right()) : pusher.push(join.right());
        return join.with(
                new SharedNode(left, leftColumns, leftColumns),
                keyed.node(),
                concat(Conditions.pairwiseSame(keys, keyed.fields()), join.conditions()));
    }
}
