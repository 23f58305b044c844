package org.stoadb.sql.translate;

import static java.util.Objects.requireNonNull;
import static org.stoadb.sql.optimize.algebra.Lists.map;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.calcite.rex.RexFieldCollation;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexWindow;
import org.apache.calcite.rex.RexWindowBound;
import org.apache.calcite.sql.SqlKind;
import org.stoadb.engine.aggregate.function.AggregateFunctions;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.window.Frame;
import org.stoadb.engine.window.WindowCall;
import org.stoadb.engine.window.WindowFunctions;
import org.stoadb.sql.operator.WindowOperator;
import org.stoadb.sql.optimize.algebra.Node;
import org.stoadb.sql.optimize.algebra.Ordering;
import org.stoadb.sql.optimize.algebra.WindowNode;
import org.stoadb.type.DataType;

/** Translates the window functions of a scope, gathering those with the same partitions and order into one operator. */
final class Windows {
    private record Layout(List<Expression> partition, List<Ordering> order) {}

    private final Scope scope;
    private final Map<Layout, Map<Column, WindowCall>> pending = new LinkedHashMap<>();
    private boolean used;

    Windows(Scope scope) {
        this.scope = scope;
    }

    Expression translate(RexOver over) {
        used = true;
        RexWindow window = over.getWindow();
        Layout layout = new Layout(scope.translateAll(window.partitionKeys), map(window.orderKeys, this::ordering));
        WindowCall call = call(over);
        Map<Column, WindowCall> calls = pending.computeIfAbsent(layout, key -> new LinkedHashMap<>());
        for (Map.Entry<Column, WindowCall> earlier : calls.entrySet()) {
            if (earlier.getValue().equals(call)) {
                return earlier.getKey();
            }
        }
        Column result = scope.newColumn(call.type());
        calls.put(result, call);
        return result;
    }

    boolean wereUsed() {
        return used;
    }

    /** The steps that compute the functions met since the last call. */
    List<UnaryOperator<Node>> takeSteps() {
        shareSorts();
        List<UnaryOperator<Node>> steps = new ArrayList<>();
        pending.forEach(
                (layout, calls) -> steps.add(input -> new WindowNode(input, layout.partition, layout.order, calls)));
        pending.clear();
        return steps;
    }

    /** Moves aggregates of whole partitions into a window that sorts the same partitions anyway. */
    private void shareSorts() {
        for (Layout layout : List.copyOf(pending.keySet())) {
            Layout unordered = new Layout(layout.partition, List.of());
            Map<Column, WindowCall> totals = pending.get(unordered);
            if (!layout.order.isEmpty()
                    && totals != null
                    && totals.values().stream().allMatch(WindowCall::isPartitionTotal)) {
                totals.replaceAll((column, call) -> call.over(Frame.WHOLE_PARTITION));
                requireNonNull(pending.get(layout)).putAll(totals);
                pending.remove(unordered);
            }
        }
    }

    private Ordering ordering(RexFieldCollation key) {
        return new Ordering(
                scope.translate(key.getKey()),
                key.getDirection().isDescending(),
                key.getValue().contains(SqlKind.NULLS_FIRST));
    }

    private WindowCall call(RexOver over) {
        WindowOperator operator = (WindowOperator) over.getOperator();
        String name = operator.getName().toLowerCase(Locale.ROOT);
        List<Expression> operands = scope.translateAll(over.getOperands());
        List<Expression> arguments = operands.subList(0, operator.argumentCount());
        List<DataType> types = map(arguments, Expression::type);
        DataType type = WindowFunctions.find(name) == null
                ? AggregateFunctions.resolve(name, types).resultType()
                : WindowFunctions.resultType(name, types);
        Expression condition =
                operator.filtered() ? Expressions.cast(operands.get(arguments.size()), DataType.BOOLEAN) : null;
        return new WindowCall(
                name,
                arguments,
                type,
                over.isDistinct(),
                condition,
                over.ignoreNulls(),
                frame(over.getWindow(), operator.groups()));
    }

    private Frame frame(RexWindow window, boolean groups) {
        Frame.Unit unit = groups ? Frame.Unit.GROUPS : window.isRows() ? Frame.Unit.ROWS : Frame.Unit.RANGE;
        Frame.Exclusion exclusion = switch (window.getExclude()) {
            case EXCLUDE_NO_OTHER -> Frame.Exclusion.NO_OTHERS;
            case EXCLUDE_CURRENT_ROW -> Frame.Exclusion.CURRENT_ROW;
            case EXCLUDE_GROUP -> Frame.Exclusion.GROUP;
            case EXCLUDE_TIES -> Frame.Exclusion.TIES;
        };
        return new Frame(unit, bound(window.getLowerBound()), bound(window.getUpperBound()), exclusion);
    }

    private Frame.Bound bound(RexWindowBound bound) {
        if (bound.isCurrentRow()) {
            return Frame.Bound.CURRENT_ROW;
        } else if (bound.isUnbounded()) {
            return bound.isPreceding() ? Frame.Bound.UNBOUNDED_PRECEDING : Frame.Bound.UNBOUNDED_FOLLOWING;
        }
        return new Frame.Bound(
                bound.isPreceding() ? Frame.Kind.PRECEDING : Frame.Kind.FOLLOWING,
                scope.translate(requireNonNull(bound.getOffset())));
    }
}
