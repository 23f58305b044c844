package org.stoadb.sql.parse;

import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlCharStringLiteral;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.util.SqlShuttle;
import org.apache.calcite.sql.validate.SqlValidatorUtil;
import org.stoadb.error.SqlState;
import org.stoadb.sql.operator.AggregateOperator;
import org.stoadb.sql.operator.AggregateOperator.Part;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.operator.Misuse;
import org.stoadb.sql.operator.Star;

/** Rewrites the PIVOT and UNPIVOT clauses of FROM as plain queries. */
final class Pivots {
    private Pivots() {}

    /** Each aggregate once for each value, filtered to that value's rows, grouped by the columns that none reads. */
    static SqlNode pivot(
            SqlNode table, List<SqlNode> aggregates, SqlIdentifier axis, List<SqlNode> values, SqlParserPos pos) {
        SqlNodeList consumed = SqlNodeList.of(axis);
        List<SqlNode> items = new ArrayList<>();
        for (SqlNode value : values) {
            String name = SqlUtil.stripAs(value) instanceof SqlCharStringLiteral text && !hasAlias(value)
                    ? text.getValueAs(String.class)
                    : name(value);
            SqlNode condition = Calls.call("is distinct from", pos, axis, SqlUtil.stripAs(value));
            for (SqlNode aggregate : aggregates) {
                boolean suffixed = aggregates.size() > 1 || hasAlias(aggregate);
                items.add(Calls.as(
                        filtered(SqlUtil.stripAs(aggregate), Calls.negatedIf(true, condition)),
                        suffixed ? name + "_" + name(aggregate) : name));
            }
        }
        aggregates.forEach(aggregate -> addColumns(SqlUtil.stripAs(aggregate), consumed));
        items.add(0, Star.excluding(SqlIdentifier.star(pos), consumed));
        SqlSelect select = Queries.select(items, table, pos);
        select.setGroupBy(SqlNodeList.of(Calls.all(pos)));
        return select;
    }

    /** The columns' names and values as two lists, unnested side by side. */
    static SqlNode unpivot(
            SqlNode table,
            SqlIdentifier value,
            SqlIdentifier name,
            SqlNodeList columns,
            boolean keepNulls,
            SqlParserPos pos) {
        List<SqlNode> names = SqlIdentifier.simpleNames(columns).stream()
                .map(column -> Calls.text(column, pos))
                .toList();
        SqlSelect select = Queries.selectAll(Queries.select(
                List.of(
                        Star.excluding(SqlIdentifier.star(pos), columns),
                        unnested(names, name),
                        unnested(columns, value)),
                table,
                pos));
        select.setWhere(keepNulls ? null : Calls.negatedIf(true, Calls.call("is null", pos, value)));
        return select;
    }

    private static SqlNode unnested(List<SqlNode> elements, SqlIdentifier name) {
        SqlParserPos pos = name.getParserPosition();
        return Calls.as(Calls.call(Calls.UNNEST, pos, Calls.call("list_value", pos, elements)), name.getSimple());
    }

    private static SqlNode filtered(SqlNode aggregate, SqlNode condition) {
        if (!(aggregate instanceof SqlCall call
                && AggregateOperator.isCall(call)
                && Part.FILTER.of(call).isEmpty())) {
            throw new Misuse(SqlState.INVALID_STATEMENT, "PIVOT takes aggregate functions without FILTER", aggregate);
        }
        return call.getOperator()
                .createCall(
                        call.getFunctionQuantifier(),
                        call.getParserPosition(),
                        Part.ARGUMENTS.of(call),
                        SqlNodeList.of(condition),
                        Part.ORDER.of(call));
    }

    private static void addColumns(SqlNode expression, SqlNodeList columns) {
        expression.accept(new SqlShuttle() {
            @Override
            public SqlNode visit(SqlIdentifier column) {
                columns.add(column);
                return column;
            }
        });
    }

    /** The parser gives an item without an alias one of its own, in the item's place. */
    private static boolean hasAlias(SqlNode item) {
        return item instanceof SqlCall as
                && as.getKind() == SqlKind.AS
                && !as.operand(1).getParserPosition().equals(as.operand(0).getParserPosition());
    }

    private static String name(SqlNode item) {
        return String.valueOf(SqlValidatorUtil.alias(item));
    }
}
