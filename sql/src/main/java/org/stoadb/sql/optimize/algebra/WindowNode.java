package org.stoadb.sql.optimize.algebra;

import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.window.Frame;
import org.stoadb.engine.window.WindowCall;
import org.stoadb.type.DataType;

/** Adds a column for each of some window functions that have the same partitions and order. */
public record WindowNode(Node input, List<Expression> partition, List<Ordering> order, Map<Column, WindowCall> calls)
        implements Node {
    /** Numbers the rows of each partition from 1. */
    public static WindowNode rowNumber(
            Node input, List<? extends Expression> partition, List<Ordering> order, Column number) {
        WindowCall call = new WindowCall("row_number", List.of(), DataType.BIGINT, false, null, false, Frame.DEFAULT);
        return new WindowNode(input, List.copyOf(partition), order, Map.of(number, call));
    }

    @Override
    public List<Column> columns() {
        return concat(input.columns(), calls.keySet());
    }

    @Override
    public Node rebuild(UnaryOperator<Node> inputs, UnaryOperator<Expression> expressions) {
        Map<Column, WindowCall> rewritten = new LinkedHashMap<>(calls);
        rewritten.replaceAll((column, call) -> rebuild(call, expressions));
        return new WindowNode(
                inputs.apply(input), map(partition, expressions), Ordering.rebuild(order, expressions), rewritten);
    }

    public static WindowCall rebuild(WindowCall call, UnaryOperator<Expression> rewrite) {
        Frame frame = call.frame();
        Expression filter = call.filter();
        return new WindowCall(
                call.function(),
                map(call.arguments(), rewrite),
                call.type(),
                call.distinct(),
                filter == null ? null : rewrite.apply(filter),
                call.ignoreNulls(),
                new Frame(
                        frame.unit(),
                        rebuild(frame.start(), rewrite),
                        rebuild(frame.end(), rewrite),
                        frame.exclusion()));
    }

    private static Frame.Bound rebuild(Frame.Bound bound, UnaryOperator<Expression> rewrite) {
        Expression offset = bound.offset();
        return offset == null ? bound : new Frame.Bound(bound.kind(), rewrite.apply(offset));
    }
}
