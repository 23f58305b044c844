package org.stoadb.sql.optimize.joinorder;

import static org.stoadb.sql.optimize.algebra.Lists.all;
import static org.stoadb.sql.optimize.algebra.Lists.map;
import static org.stoadb.sql.optimize.algebra.Lists.zip;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.join.JoinKind;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.sql.optimize.algebra.ComputeNode;
import org.stoadb.sql.optimize.algebra.FilterNode;
import org.stoadb.sql.optimize.algebra.JoinNode;
import org.stoadb.sql.optimize.algebra.Node;

/** Adjacent joins, taken apart into the inputs and conditions that may be put together in another order. */
final class JoinRegion {
    static final int MAX_INPUTS = Long.SIZE;

    /**
     * An input, with the join whose right side it is unless that is an inner one. Such a join keeps its conditions, and
     * may be done at any point where they can be evaluated.
     */
    record Input(Node node, @Nullable JoinNode attachment) {}

    final List<Input> inputs = new ArrayList<>();
    final List<Expression> conditions = new ArrayList<>();

    /** Values that were computed between the joins and now come after them. */
    final Map<Column, Expression> computed = new LinkedHashMap<>();

    private final Predicate<Node> isOrdered;
    private int inputCount = 1;

    JoinRegion(Node top, Predicate<Node> isOrdered) {
        this.isOrdered = isOrdered;
        add(top);
    }

    /** Whether the node is a join that may be reordered, or a filter or computation over one. */
    static boolean startsAt(Node node) {
        if (node instanceof FilterNode filter) {
            return all(filter.conditions(), Expression::isDeterministic) && startsAt(filter.input());
        } else if (node instanceof ComputeNode compute) {
            // Writing a chain of computations into each other could double their size at each step.
            return compute.isDeterministic() && !(compute.input() instanceof ComputeNode) && startsAt(compute.input());
        }
        return node instanceof JoinNode join && join.kind() != JoinKind.FULL;
    }

    private void add(Node node) {
        if (isOrdered.test(node) || inputCount == MAX_INPUTS || !startsAt(node)) {
            inputs.add(new Input(node, null));
        } else if (node instanceof FilterNode filter) {
            add(filter.input());
            conditions.addAll(inline(filter.conditions()));
        } else if (node instanceof ComputeNode compute) {
            add(compute.input());
            computed.putAll(zip(
                    List.copyOf(compute.values().keySet()),
                    inline(compute.values().values())));
        } else {
            JoinNode join = (JoinNode) node;
            inputCount++;
            add(join.left());
            if (join.kind() == JoinKind.INNER) {
                add(join.right());
                conditions.addAll(inline(join.conditions()));
            } else {
                inputs.add(new Input(join.right(), join.with(join.left(), join.right(), inline(join.conditions()))));
            }
        }
    }

    private List<Expression> inline(Collection<Expression> expressions) {
        return map(
                expressions, expression -> computed.isEmpty() ? expression : Columns.substitute(expression, computed));
    }
}
