package org.stoadb.sql.optimize.algebra;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;

/** ORDER BY, LIMIT and OFFSET, of which any may be missing. The last two read no columns. */
public record SortNode(
        Node input,
        List<Ordering> order,
        @Nullable Expression limit,
        @Nullable Expression offset) implements Node {
    public boolean dropsRows() {
        return limit != null || offset != null;
    }

    @Override
    public List<Column> columns() {
        return input.columns();
    }

    @Override
    public Node rebuild(UnaryOperator<Node> inputs, UnaryOperator<Expression> expressions) {
        return new SortNode(inputs.apply(input), Ordering.rebuild(order, expressions), limit, offset);
    }
}
