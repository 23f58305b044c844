package org.stoadb.sql.optimize.algebra;

import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.List;
import java.util.function.UnaryOperator;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;

/** Groups rows. The keys keep their ids; without keys there is exactly one group. */
public record AggregateNode(Node input, List<Column> keys, List<Aggregation> calls) implements Node {
    public static Node distinct(Node input, List<Column> keys) {
        boolean isDistinct = input instanceof AggregateNode groups && keys.containsAll(groups.keys);
        return isDistinct ? input : new AggregateNode(input, Lists.distinct(keys), List.of());
    }

    @Override
    public List<Column> columns() {
        return concat(keys, map(calls, Aggregation::result));
    }

    @Override
    public Node rebuild(UnaryOperator<Node> inputs, UnaryOperator<Expression> expressions) {
        return new AggregateNode(
                inputs.apply(input),
                map(keys, key -> (Column) expressions.apply(key)),
                map(calls, call -> call.rebuild(expressions)));
    }

    @Override
    public boolean givesOneRow() {
        return keys.isEmpty();
    }
}
