package org.stoadb.sql.convert;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexFieldCollation;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexSubQuery;
import org.apache.calcite.rex.RexWindowBound;
import org.apache.calcite.rex.RexWindowBounds;
import org.apache.calcite.rex.RexWindowExclusion;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.fun.SqlQuantifyOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.window.Frame;
import org.stoadb.error.SqlState;
import org.stoadb.sql.logical.Types;
import org.stoadb.sql.operator.AggregateOperator.Part;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.operator.Misuse;
import org.stoadb.sql.operator.OuterColumn;
import org.stoadb.sql.operator.OuterValue;
import org.stoadb.sql.operator.ScalarOperator;
import org.stoadb.sql.operator.SortKey;
import org.stoadb.sql.operator.Subquery;
import org.stoadb.sql.operator.WindowCall;
import org.stoadb.sql.operator.WindowFrame;
import org.stoadb.sql.operator.WindowOperator;
import org.stoadb.type.DataType;

/** Converts the expressions of one relational node. */
final class ExpressionConverter {
    private final QueryConverter queries;
    private final Scope scope;

    private boolean windowAllowed;

    ExpressionConverter(QueryConverter queries, Scope scope) {
        this.queries = queries;
        this.scope = scope;
    }

    Scope scope() {
        return scope;
    }

    RexNode convertWithWindows(SqlNode node) {
        windowAllowed = true;
        RexNode value = convert(node);
        windowAllowed = false;
        return value;
    }

    RexNode condition(SqlNode node) {
        return Rels.cast(convert(node), Types.relType(DataType.BOOLEAN));
    }

    RexNode convert(SqlNode node) {
        Expression leaf = queries.constants().leaf(node);
        if (leaf != null) {
            return Rels.constant(leaf);
        }
        Integer position = scope.rows().find(node);
        if (position != null) {
            return Rels.column(scope.rows().rel(), position);
        }
        if (!(node instanceof SqlCall call)) {
            return scope.outerColumn(node);
        }
        SqlOperator operator = call.getOperator();
        if (operator instanceof OuterColumn outer) {
            return scope.outerColumn(outer.column());
        } else if (operator instanceof OuterValue outer) {
            return scope.outerColumn(outer.value());
        } else if (operator instanceof Subquery subquery) {
            return subquery(subquery, call);
        } else if (operator instanceof WindowCall window && windowAllowed) {
            return window(window, call);
        } else if (operator instanceof ScalarOperator && !Calls.isCall(call, Calls.UNNEST)) {
            return Rels.REX.makeCall(queries.typeOf(call), operator, convertAll(call.getOperandList()));
        }
        String what = operator instanceof WindowCall ? "a window function" : operator.getName();
        throw new Misuse(SqlState.INVALID_STATEMENT, what + " cannot be used here; compute it in a sub-query", call);
    }

    private ImmutableList<RexNode> convertAll(List<SqlNode> nodes) {
        ImmutableList.Builder<RexNode> values = ImmutableList.builder();
        for (SqlNode node : nodes) {
            values.add(convert(node));
        }
        return values.build();
    }

    private RexNode subquery(Subquery subquery, SqlCall call) {
        RelNode rel = queries.query(Subquery.query(call), scope);
        return switch (subquery.use()) {
            case SCALAR -> RexSubQuery.scalar(rel);
            case LIST -> list(rel, queries.typeOf(call));
            case EXISTS -> RexSubQuery.exists(rel);
            case ANY -> RexSubQuery.some(rel, convertAll(Subquery.values(call)), some(subquery.comparison()));
        };
    }

    private static RexNode list(RelNode elements, RelDataType type) {
        return RexSubQuery.array(elements).clone(type, List.of());
    }

    private static SqlQuantifyOperator some(String comparison) {
        return switch (comparison) {
            case "=" -> SqlStdOperatorTable.SOME_EQ;
            case "<>" -> SqlStdOperatorTable.SOME_NE;
            case "<" -> SqlStdOperatorTable.SOME_LT;
            case "<=" -> SqlStdOperatorTable.SOME_LE;
            case ">" -> SqlStdOperatorTable.SOME_GT;
            default -> SqlStdOperatorTable.SOME_GE;
        };
    }

    private RexNode window(WindowCall window, SqlCall call) {
        windowAllowed = false;
        WindowFrame frame = window.frame();
        List<RexNode> operands = new ArrayList<>(convertAll(Part.ARGUMENTS.of(call)));
        int argumentCount = operands.size();
        Part.FILTER.of(call).forEach(filter -> operands.add(condition(filter)));
        Iterator<RexNode> offsets = convertAll(Part.FRAME_OFFSETS.of(call)).iterator();
        RelDataType type = queries.typeOf(call);
        RexNode over = Rels.REX.makeOver(
                type,
                new WindowOperator(
                        window.function(),
                        type,
                        argumentCount,
                        operands.size() > argumentCount,
                        frame.unit() == Frame.Unit.GROUPS),
                operands,
                convertAll(Part.PARTITION.of(call)),
                Part.ORDER.of(call).stream().map(this::sortKey).collect(ImmutableList.toImmutableList()),
                bound(frame.start(), offsets),
                bound(frame.end(), offsets),
                exclusion(frame.exclusion()),
                frame.unit() == Frame.Unit.ROWS,
                /* allowPartial= */ true,
                /* nullWhenCountZero= */ false,
                window.distinct(),
                window.ignoreNulls());
        windowAllowed = true;
        return over;
    }

    private RexFieldCollation sortKey(SqlNode item) {
        SortKey key = SortKey.of(item);
        SqlKind nulls = key.nullsFirst() ? SqlKind.NULLS_FIRST : SqlKind.NULLS_LAST;
        return new RexFieldCollation(
                convert(key.value()), key.descending() ? Set.of(SqlKind.DESCENDING, nulls) : Set.of(nulls));
    }

    private static RexWindowBound bound(Frame.Kind kind, Iterator<RexNode> offsets) {
        return switch (kind) {
            case UNBOUNDED_PRECEDING -> RexWindowBounds.UNBOUNDED_PRECEDING;
            case PRECEDING -> RexWindowBounds.preceding(offsets.next());
            case CURRENT_ROW -> RexWindowBounds.CURRENT_ROW;
            case FOLLOWING -> RexWindowBounds.following(offsets.next());
            case UNBOUNDED_FOLLOWING -> RexWindowBounds.UNBOUNDED_FOLLOWING;
        };
    }

    private static RexWindowExclusion exclusion(Frame.Exclusion exclusion) {
        return switch (exclusion) {
            case NO_OTHERS -> RexWindowExclusion.EXCLUDE_NO_OTHER;
            case CURRENT_ROW -> RexWindowExclusion.EXCLUDE_CURRENT_ROW;
            case GROUP -> RexWindowExclusion.EXCLUDE_GROUP;
            case TIES -> RexWindowExclusion.EXCLUDE_TIES;
        };
    }
}
