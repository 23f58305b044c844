package org.stoadb.sql.optimize.physical;

import static org.stoadb.sql.optimize.algebra.Lists.all;
import static org.stoadb.sql.optimize.algebra.Lists.concat;
import static org.stoadb.sql.optimize.algebra.Lists.distinct;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Comparison;
import org.stoadb.engine.expression.Comparison.Operator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.sort.GroupTopN;
import org.stoadb.engine.sort.Limit;
import org.stoadb.engine.sort.Slice;
import org.stoadb.engine.sort.Sort;
import org.stoadb.engine.sort.SortKey;
import org.stoadb.engine.sort.TopN;
import org.stoadb.engine.window.Window;
import org.stoadb.engine.window.WindowCall;
import org.stoadb.sql.optimize.algebra.Ordering;
import org.stoadb.sql.optimize.algebra.SortNode;
import org.stoadb.sql.optimize.algebra.WindowNode;

/** Plans sorts, limits and windows. */
final class OrderPlanner {
    /** Past this, keeping the best rows of each partition saves little over sorting them all. */
    private static final int MAX_GROUP_TOP = 1000;

    private OrderPlanner() {}

    static Planned sort(SortNode sort, Planned input, BitSet needed) {
        Planned rows = input.keep(needed, sort.expressions());
        List<SortKey> keys = keys(sort.order(), rows);
        if (!sort.dropsRows()) {
            return rows.with(new Sort(rows.plan(), keys));
        }
        Slice slice = new Slice(sort.limit(), sort.offset());
        return rows.with(keys.isEmpty() ? new Limit(rows.plan(), slice) : new TopN(rows.plan(), keys, slice));
    }

    /** The conditions are those of a filter just above, which may want only the first rows of each partition. */
    static Planned window(WindowNode window, Planned input, BitSet needed, List<Expression> conditions) {
        if (WindowTotals.applyTo(window)) {
            return WindowTotals.plan(window, input, needed);
        }
        BitSet read = new WindowNode(window.input(), List.of(), List.of(), window.calls()).reads();
        read.or(needed);
        Planned rows = input.keep(read, concat(window.partition(), map(window.order(), Ordering::value)));
        List<Integer> partition = distinct(map(window.partition(), rows::positionOf));
        List<SortKey> order = keys(window.order(), rows);
        long top = highestRankWanted(window, conditions);
        Plan ranked = top >= 1 && top <= MAX_GROUP_TOP && !order.isEmpty()
                ? new GroupTopN(rows.plan(), partition, order, (int) top)
                : rows.plan();
        List<WindowCall> calls = map(window.calls().values(), call -> WindowNode.rebuild(call, rows::bind));
        return new Planned(
                new Window(ranked, partition, order, calls),
                concat(rows.layout(), window.calls().keySet()));
    }

    private static long highestRankWanted(WindowNode window, List<Expression> conditions) {
        long top = Long.MAX_VALUE;
        if (all(
                window.calls().values(),
                call -> call.function().equals("row_number") || call.function().equals("rank"))) {
            for (Expression condition : conditions) {
                if (condition instanceof Comparison test
                        && test.left() instanceof Column rank
                        && window.calls().containsKey(rank)
                        && test.right() instanceof Literal literal
                        && literal.value() instanceof Long bound
                        && Set.of(Operator.EQUAL, Operator.LESS, Operator.LESS_OR_EQUAL)
                                .contains(test.operator())) {
                    top = Math.min(top, bound);
                }
            }
        }
        return top;
    }

    private static List<SortKey> keys(List<Ordering> order, Planned rows) {
        return map(order, key -> new SortKey(rows.positionOf(key.value()), key.descending(), key.nullsFirst()));
    }
}
