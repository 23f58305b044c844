package org.stoadb.sql.optimize.algebra;

import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.join.JoinKind;

/**
 * A join, whose right side will be built and its left side probe. Until decorrelation the right side may read columns
 * of the left, and until join ordering no kind is a RIGHT one.
 *
 * @param conditions for MARK, exactly one: an equality of a left value with a right column
 * @param flag the column that EXISTS and MARK add
 */
public record JoinNode(
        JoinKind kind,
        Node left,
        Node right,
        List<Expression> conditions,
        @Nullable Column flag) implements Node {
    public static JoinNode of(JoinKind kind, Node left, Node right, List<Expression> conditions) {
        return new JoinNode(kind, left, right, conditions, null);
    }

    public static JoinNode cross(Node left, Node right) {
        return of(JoinKind.INNER, left, right, List.of());
    }

    public JoinNode with(Node newLeft, Node newRight, List<Expression> newConditions) {
        return new JoinNode(kind, newLeft, newRight, newConditions, flag);
    }

    @Override
    public List<Column> columns() {
        if (kind.givesPairs()) {
            return concat(left.columns(), right.columns());
        } else if (flag != null) {
            return concat(left.columns(), List.of(flag));
        }
        return kind.givesOnlyBuildRows() ? right.columns() : left.columns();
    }

    @Override
    public Node rebuild(UnaryOperator<Node> inputs, UnaryOperator<Expression> expressions) {
        return with(inputs.apply(left), inputs.apply(right), map(conditions, expressions));
    }

    @Override
    public boolean givesOneRow() {
        return left.givesOneRow()
                && (flag != null || (kind == JoinKind.INNER && conditions.isEmpty() && right.givesOneRow()));
    }
}
