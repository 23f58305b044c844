package org.stoadb.sql.optimize.algebra;

import java.util.List;
import java.util.function.UnaryOperator;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;

/** The rows that the enclosing {@link RecursionNode} of the same key last added. */
public record WorkingTableNode(Object key, List<Column> columns) implements Node {
    @Override
    public Node rebuild(UnaryOperator<Node> inputs, UnaryOperator<Expression> expressions) {
        return this;
    }
}
