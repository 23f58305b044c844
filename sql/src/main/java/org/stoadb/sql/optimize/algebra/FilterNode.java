package org.stoadb.sql.optimize.algebra;

import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.List;
import java.util.function.UnaryOperator;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;

/** The rows for which every condition is TRUE. */
public record FilterNode(Node input, List<Expression> conditions) implements Node {
    public static Node of(Node input, List<Expression> conditions) {
        return conditions.isEmpty() ? input : new FilterNode(input, conditions);
    }

    @Override
    public List<Column> columns() {
        return input.columns();
    }

    @Override
    public Node rebuild(UnaryOperator<Node> inputs, UnaryOperator<Expression> expressions) {
        return new FilterNode(inputs.apply(input), map(conditions, expressions));
    }
}
