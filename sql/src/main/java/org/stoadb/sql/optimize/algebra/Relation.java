package org.stoadb.sql.optimize.algebra;

import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;

/** A tree and some of its columns in a fixed order, which may repeat one. */
public record Relation(Node node, List<Column> fields) {
    /** The rows of a tree as the given values, of which only those that it lacks are computed. */
    public static Relation of(Node input, List<? extends Expression> values, Columns columns) {
        BitSet given = input.gives();
        Map<Column, Expression> computed = new LinkedHashMap<>();
        List<Column> fields = new ArrayList<>();
        for (Expression value : values) {
            if (value instanceof Column column && given.get(column.index())) {
                fields.add(column);
            } else {
                Column column = columns.create(value.type());
                computed.put(column, value);
                fields.add(column);
            }
        }
        return new Relation(ComputeNode.of(input, computed), fields);
    }

    public Relation with(Node newNode) {
        return new Relation(newNode, fields);
    }

    Relation rebuild(UnaryOperator<Node> inputs, UnaryOperator<Expression> expressions) {
        return new Relation(inputs.apply(node), map(fields, field -> (Column) expressions.apply(field)));
    }
}
