package org.stoadb.sql.optimize.algebra;

import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.List;
import java.util.function.UnaryOperator;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;

/** Repeats each row for the elements of its lists, which go side by side. */
public record UnnestNode(Node input, List<Expression> lists, List<Column> elements) implements Node {
    @Override
    public List<Column> columns() {
        return concat(input.columns(), elements);
    }

    @Override
    public Node rebuild(UnaryOperator<Node> inputs, UnaryOperator<Expression> expressions) {
        return new UnnestNode(inputs.apply(input), map(lists, expressions), elements);
    }
}
