package org.stoadb.sql.optimize.decorrelate;

import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.distinct;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Coalesce;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Comparison.Operator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.sql.optimize.algebra.AggregateNode;
import org.stoadb.sql.optimize.algebra.Columns;
import org.stoadb.sql.optimize.algebra.FilterNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.algebra.SortNode;
import org.stoadb.sql.optimize.algebra.WindowNode;
import org.stoadb.sql.optimize.rewrite.Simplifier;
import org.stoadb.type.DataType;

/** Makes an operator that looks at all its input's rows look at those of each key apart. */
final class PerKey {
    private PerKey() {}

    /** Takes an aggregate, window or sort, and the input that is to replace its own. */
    static Node apply(Node operator, Node input, List<Column> keys, Columns columns) {
        if (operator instanceof AggregateNode aggregate) {
            return new AggregateNode(input, distinct(concat(keys, aggregate.keys())), aggregate.calls());
        } else if (operator instanceof WindowNode window) {
            return new WindowNode(input, concat(keys, window.partition()), window.order(), window.calls());
        }
        SortNode sort = (SortNode) operator;
        if (!sort.dropsRows()) {
            return new SortNode(input, sort.order(), null, null);
        }
        Column number = columns.create(DataType.BIGINT);
        Expression offset = orElse(sort.offset(), 0);
        Expression last = Expressions.call("+", offset, orElse(sort.limit(), Long.MAX_VALUE / 2));
        List<Expression> within = new ArrayList<>();
        if (sort.offset() != null) {
            within.add(new Comparison(Operator.GREATER, number, offset));
        }
        within.add(new Comparison(Operator.LESS_OR_EQUAL, number, Simplifier.simplifyTop(last)));
        return new FilterNode(WindowNode.rowNumber(input, keys, sort.order(), number), within);
    }

    private static Expression orElse(@Nullable Expression count, long ifNone) {
        return count == null
                ? Literal.of(ifNone)
                : Simplifier.simplify(
                        new Coalesce(List.of(Expressions.cast(count, DataType.BIGINT), Literal.of(ifNone))));
    }
}
