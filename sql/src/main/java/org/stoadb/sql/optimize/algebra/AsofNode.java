package org.stoadb.sql.optimize.algebra;

import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.List;
import java.util.function.UnaryOperator;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.join.JoinKind;

/**
 * Joins each left row to the nearest right row that satisfies the match, an inequality, among those with equal keys.
 *
 * @param kind INNER or LEFT
 */
public record AsofNode(JoinKind kind, Node left, Node right, List<Expression> equalities, Expression match)
        implements Node {
    @Override
    public List<Column> columns() {
        return concat(left.columns(), right.columns());
    }

    @Override
    public Node rebuild(UnaryOperator<Node> inputs, UnaryOperator<Expression> expressions) {
        return new AsofNode(
                kind, inputs.apply(left), inputs.apply(right), map(equalities, expressions), expressions.apply(match));
    }
}
