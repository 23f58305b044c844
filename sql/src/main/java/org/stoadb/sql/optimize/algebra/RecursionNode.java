package org.stoadb.sql.optimize.algebra;

import java.util.List;
import java.util.function.UnaryOperator;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;

/**
 * The rows of the seed, and of the step run again and again on the rows last added until it adds none.
 *
 * @param key what the step's {@link WorkingTableNode}s hold
 * @param all whether a row that has been seen counts as added
 */
public record RecursionNode(Object key, Relation seed, Relation step, boolean all, List<Column> columns)
        implements Node {
    @Override
    public Node rebuild(UnaryOperator<Node> inputs, UnaryOperator<Expression> expressions) {
        return new RecursionNode(
                key, seed.rebuild(inputs, expressions), step.rebuild(inputs, expressions), all, columns);
    }
}
