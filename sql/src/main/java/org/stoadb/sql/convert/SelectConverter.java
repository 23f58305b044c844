package org.stoadb.sql.convert;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelCollations;
import org.apache.calcite.rel.RelFieldCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.logical.LogicalAggregate;
import org.apache.calcite.rel.logical.LogicalSort;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.util.ImmutableBitSet;
import org.apache.calcite.util.Litmus;
import org.jspecify.annotations.Nullable;
import org.stoadb.sql.logical.Unnest;
import org.stoadb.sql.operator.AggregateOperator;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.operator.SortKey;

/** Converts one SELECT, clause by clause in the order in which SQL evaluates them. */
final class SelectConverter {
    private final QueryConverter queries;
    private final SqlSelect select;
    private final Scope outer;
    private final SharedValues shared;

    /** The select list, then what only ORDER BY needs, then the condition of QUALIFY. */
    private final List<SqlNode> values = new ArrayList<>();

    private final List<RelFieldCollation> order = new ArrayList<>();

    SelectConverter(QueryConverter queries, SqlSelect select, Scope outer) {
        this.queries = queries;
        this.select = select;
        this.outer = outer;
        this.shared = new SharedValues(select);
    }

    RelNode convert() {
        gatherValues();
        SqlNode from = select.getFrom();
        Rows rows = from == null ? new Rows(Rels.oneRow()) : new FromConverter(queries).convert(from, outer);
        rows = filter(rows, select.getWhere());
        rows = filter(group(rows), select.getHaving());
        RelNode rel = qualify(project(computeOnce(unnest(rows, values), values)));
        if (select.isDistinct()) {
            rel = LogicalAggregate.create(rel, List.of(), ImmutableBitSet.range(Rels.width(rel)), null, List.of());
        }
        return Rels.firstColumns(sort(rel), select.getSelectList().size());
    }

    private void gatherValues() {
        select.getSelectList().forEach(item -> values.add(SqlUtil.stripAs(item)));
        for (SqlNode item : Objects.requireNonNullElse(select.getOrderList(), SqlNodeList.EMPTY)) {
            SortKey key = SortKey.of(item);
            // Of items that are written alike, such as two of random(), the one that the key names comes first.
            int position = values.indexOf(key.value());
            if (position < 0) {
                position = SqlUtil.indexOfDeep(values, key.value(), Litmus.IGNORE);
            }
            if (position < 0) {
                position = values.size();
                values.add(key.value());
            }
            GroupingConverter.addIfNew(order, key.onColumn(position));
        }
        if (select.getQualify() != null) {
            values.add(select.getQualify());
        }
    }

    private Rows filter(Rows input, @Nullable SqlNode condition) {
        if (condition == null) {
            return input;
        }
        Rows rows = computeOnce(input, List.of(condition));
        ExpressionConverter converter = queries.over(rows, outer);
        RexNode converted = converter.convert(condition);
        return rows.in(Rels.filter(rows.rel(), converted, converter.scope().variables()));
    }

    private Rows group(Rows rows) {
        List<SqlNode> grouped = new ArrayList<>(values);
        if (select.getHaving() != null) {
            grouped.add(select.getHaving());
        }
        List<SqlCall> aggregates = Calls.find(shared.withThoseWanted(grouped), AggregateOperator::isCall);
        if (aggregates.isEmpty() && select.getGroup() == null && select.getHaving() == null) {
            return rows;
        }
        List<SqlNode> inputs = new ArrayList<>(Objects.requireNonNullElse(select.getGroup(), SqlNodeList.EMPTY));
        aggregates.forEach(call -> inputs.addAll(call.getOperandList()));
        return new GroupingConverter(queries, queries.over(computeOnce(rows, inputs), outer))
                .convert(select, aggregates);
    }

    /** The lists of all calls of {@code unnest} at one depth are read side by side, the innermost first. */
    private Rows unnest(Rows input, List<SqlNode> expressions) {
        List<SqlCall> calls = Calls.find(expressions, call -> Calls.isCall(call, Calls.UNNEST));
        if (calls.isEmpty()) {
            return input;
        }
        List<SqlNode> lists =
                calls.stream().<SqlNode>map(call -> call.operand(0)).toList();
        Rows rows = computeOnce(unnest(input, lists), lists);
        RelNode withLists = append(rows, lists);
        List<Integer> positions = IntStream.range(Rels.width(rows.rel()), Rels.width(withLists))
                .boxed()
                .toList();
        return rows.endingIn(new Unnest(withLists, positions), calls);
    }

    private Rows computeOnce(Rows input, List<SqlNode> expressions) {
        Rows rows = input;
        for (SqlNode value : shared.in(expressions)) {
            if (rows.find(value) == null) {
                rows = rows.endingIn(append(rows, List.of(value)), List.of(value));
            }
        }
        return rows;
    }

    private RelNode append(Rows rows, List<SqlNode> expressions) {
        ExpressionConverter converter = queries.over(rows, outer);
        List<RexNode> columns = new ArrayList<>(Rels.columns(rows.rel()));
        expressions.forEach(expression -> columns.add(converter.convertWithWindows(expression)));
        return Rels.project(rows.rel(), columns, List.of(), converter.scope().variables());
    }

    private RelNode project(Rows rows) {
        ExpressionConverter converter = queries.over(rows, outer);
        List<RexNode> columns =
                values.stream().map(converter::convertWithWindows).toList();
        return Rels.project(
                rows.rel(),
                columns,
                queries.typeOf(select).getFieldNames(),
                converter.scope().variables());
    }

    private RelNode qualify(RelNode rel) {
        if (select.getQualify() == null) {
            return rel;
        }
        int last = Rels.width(rel) - 1;
        return Rels.firstColumns(Rels.filter(rel, Rels.column(rel, last), ImmutableSet.of()), last);
    }

    private RelNode sort(RelNode rel) {
        if (order.isEmpty() && select.getOffset() == null && select.getFetch() == null) {
            return rel;
        }
        return LogicalSort.create(
                rel, RelCollations.of(order), rowCount(select.getOffset()), rowCount(select.getFetch()));
    }

    private @Nullable RexNode rowCount(@Nullable SqlNode count) {
        return count == null
                ? null
                : Rels.constant(requireNonNull(queries.constants().of(count)));
    }
}
