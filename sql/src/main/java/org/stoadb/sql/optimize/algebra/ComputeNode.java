package org.stoadb.sql.optimize.algebra;

import static org.stoadb.sql.optimize.algebra.Lists.all;
import static org.stoadb.sql.optimize.algebra.Lists.concat;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Literal;

/** Adds columns to its input's. No value reads another. */
public record ComputeNode(Node input, Map<Column, Expression> values) implements Node {
    /** Leaves out a column that is only to be itself, and merges with a computation below if that repeats no work. */
    public static Node of(Node input, Map<Column, Expression> values) {
        Map<Column, Expression> added = new LinkedHashMap<>(values);
        added.entrySet().removeIf(entry -> entry.getKey().equals(entry.getValue()));
        if (input instanceof ComputeNode below
                && !added.isEmpty()
                && !below.computesAny(Columns.readBy(added.values()))) {
            added.replaceAll((column, value) -> Columns.substitute(value, below.values));
            added.putAll(below.values);
            return new ComputeNode(below.input, added);
        }
        return added.isEmpty() ? input : new ComputeNode(input, added);
    }

    @Override
    public List<Column> columns() {
        return concat(input.columns(), values.keySet());
    }

    @Override
    public Node rebuild(UnaryOperator<Node> inputs, UnaryOperator<Expression> expressions) {
        Map<Column, Expression> rewritten = new LinkedHashMap<>(values);
        rewritten.replaceAll((column, value) -> expressions.apply(value));
        return new ComputeNode(inputs.apply(input), rewritten);
    }

    @Override
    public boolean givesOneRow() {
        return input.givesOneRow();
    }

    private boolean computesAny(BitSet ids) {
        return !all(
                values.entrySet(),
                entry -> !ids.get(entry.getKey().index())
                        || entry.getValue() instanceof Column
                        || entry.getValue() instanceof Literal);
    }

    public boolean isDeterministic() {
        return all(values.values(), Expression::isDeterministic);
    }
}
