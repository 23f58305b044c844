package org.stoadb.sql.optimize.algebra;

import java.util.List;
import java.util.function.UnaryOperator;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.pipeline.Plan;

/** The rows of a ready plan, such as a table function's. */
public record SourceNode(Plan plan, double estimatedRows, List<Column> columns) implements Node {
    @Override
    public Node rebuild(UnaryOperator<Node> inputs, UnaryOperator<Expression> expressions) {
        return this;
    }
}
