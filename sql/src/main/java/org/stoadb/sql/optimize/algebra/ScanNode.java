package org.stoadb.sql.optimize.algebra;

import java.util.List;
import java.util.function.UnaryOperator;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.table.Table;

/**
 * Reads a stored table.
 *
 * @param positions each column's place in the table, where the row id comes after the last
 */
public record ScanNode(Table table, List<Column> columns, List<Integer> positions) implements Node {
    @Override
    public Node rebuild(UnaryOperator<Node> inputs, UnaryOperator<Expression> expressions) {
        return this;
    }
}
