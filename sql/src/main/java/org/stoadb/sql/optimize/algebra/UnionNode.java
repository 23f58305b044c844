package org.stoadb.sql.optimize.algebra;

import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.List;
import java.util.function.UnaryOperator;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;

/** UNION ALL. The fields of each branch have the types of the columns. */
public record UnionNode(List<Relation> branches, List<Column> columns) implements Node {
    @Override
    public Node rebuild(UnaryOperator<Node> inputs, UnaryOperator<Expression> expressions) {
        return new UnionNode(map(branches, branch -> branch.rebuild(inputs, expressions)), columns);
    }
}
