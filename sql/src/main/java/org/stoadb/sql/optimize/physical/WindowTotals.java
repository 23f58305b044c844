package org.stoadb.sql.optimize.physical;

import static org.stoadb.sql.optimize.algebra.Lists.all;
import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.distinct;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.stoadb.engine.aggregate.Aggregate;
import org.stoadb.engine.aggregate.AggregateCall;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.join.Join;
import org.stoadb.engine.join.JoinKey;
import org.stoadb.engine.join.JoinKind;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.window.WindowCall;
import org.stoadb.sql.optimize.algebra.ComputeNode;
import org.stoadb.sql.optimize.algebra.FilterNode;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.algebra.ScanNode;
import org.stoadb.sql.optimize.algebra.WindowNode;
import org.stoadb.type.DataType;

/** Plans aggregates of whole partitions as a grouping joined to a second scan, which neither sorts nor holds the rows. */
final class WindowTotals {
    private WindowTotals() {}

    static boolean applyTo(WindowNode window) {
        return window.order().isEmpty()
                && all(window.calls().values(), WindowCall::isPartitionTotal)
                && all(window.expressions(), Expression::isDeterministic)
                && isCheapToRepeat(window.input());
    }

    private static boolean isCheapToRepeat(Node node) {
        boolean goesRowByRow = node instanceof ScanNode || node instanceof FilterNode || node instanceof ComputeNode;
        return goesRowByRow
                && all(node.expressions(), Expression::isDeterministic)
                && all(node.inputs(), WindowTotals::isCheapToRepeat);
    }

    static Planned plan(WindowNode window, Planned input, BitSet needed) {
        List<Expression> partition = distinct(window.partition());
        Planned rows = input.keep(needed, partition);
        List<JoinKey> keys = map(partition, key -> new JoinKey(rows.positionOf(key), partition.indexOf(key), true));
        Plan join = new Join(JoinKind.INNER, rows.plan(), totals(window, partition, input), keys, null);
        List<Expression> layout =
                concat(concat(rows.layout(), partition), window.calls().keySet());
        return new Planned(join, layout).keep(needed, List.of());
    }

    private static Plan totals(WindowNode window, List<Expression> partition, Planned input) {
        List<Expression> values = new ArrayList<>(partition);
        List<AggregateCall> calls = new ArrayList<>();
        for (WindowCall call : window.calls().values()) {
            List<Integer> arguments = new ArrayList<>();
            for (DataType type : call.aggregate().parameterTypes()) {
                arguments.add(append(values, Expressions.cast(call.arguments().get(arguments.size()), type)));
            }
            int filter = call.filter() == null ? AggregateCall.NO_FILTER : append(values, call.filter());
            calls.add(new AggregateCall(call.aggregate(), arguments, call.distinct(), filter));
        }
        return new Aggregate(input.project(values), map(partition, partition::indexOf), calls);
    }

    private static int append(List<Expression> values, Expression value) {
        values.add(value);
        return values.size() - 1;
    }
}
