package org.stoadb.sql.optimize.algebra;

import java.util.List;
import java.util.function.UnaryOperator;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;

/** Rows of constants. */
public record ValuesNode(List<Column> columns, List<List<Expression>> rows) implements Node {
    public static ValuesNode empty(List<Column> columns) {
        return new ValuesNode(columns, List.of());
    }

    @Override
    public Node rebuild(UnaryOperator<Node> inputs, UnaryOperator<Expression> expressions) {
        return this;
    }

    @Override
    public boolean givesOneRow() {
        return rows.size() == 1;
    }
}
