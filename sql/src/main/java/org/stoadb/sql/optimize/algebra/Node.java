package org.stoadb.sql.optimize.algebra;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;

/**
 * An immutable relational operator. The index of a {@link Column} is an id that holds for the whole query, so operators
 * move without renumbering. A correlated reference is simply a column that no input gives.
 */
public interface Node {
    List<Column> columns();

    /** The same operator over rewritten inputs, taken from left to right, and with rewritten expressions. */
    Node rebuild(UnaryOperator<Node> inputs, UnaryOperator<Expression> expressions);

    default Node mapInputs(UnaryOperator<Node> rewrite) {
        return rebuild(rewrite, UnaryOperator.identity());
    }

    default List<Node> inputs() {
        List<Node> inputs = new ArrayList<>(2);
        mapInputs(input -> {
            inputs.add(input);
            return input;
        });
        return inputs;
    }

    /** The expressions of this operator alone. */
    default List<Expression> expressions() {
        List<Expression> expressions = new ArrayList<>();
        Node unused = rebuild(UnaryOperator.identity(), expression -> {
            expressions.add(expression);
            return expression;
        });
        return expressions;
    }

    /** The ids of the columns that it gives. */
    default BitSet gives() {
        return Columns.readBy(columns());
    }

    /** The ids of the columns that this operator's own expressions read. */
    default BitSet reads() {
        return Columns.readBy(expressions());
    }

    /** The ids of the columns that the tree reads from enclosing queries. */
    default BitSet outerColumns() {
        BitSet outer = reads();
        List<Node> inputs = inputs();
        for (Node input : inputs) {
            outer.or(input.outerColumns());
        }
        for (int i = 0; i < inputs.size() && !outer.isEmpty(); i++) {
            outer.andNot(inputs.get(i).gives());
        }
        return outer;
    }

    /** Whether it is sure to give exactly one row, whatever the data. */
    default boolean givesOneRow() {
        return false;
    }
}
