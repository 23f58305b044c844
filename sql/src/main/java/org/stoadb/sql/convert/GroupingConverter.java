package org.stoadb.sql.convert;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.rel.RelCollations;
import org.apache.calcite.rel.RelFieldCollation;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.logical.LogicalAggregate;
import org.apache.calcite.rel.logical.LogicalUnion;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.sql.type.SqlTypeName;
import org.apache.calcite.sql.validate.AggregatingSelectScope;
import org.apache.calcite.util.ImmutableBitSet;
import org.apache.calcite.util.Litmus;
import org.stoadb.error.SqlState;
import org.stoadb.sql.logical.Types;
import org.stoadb.sql.operator.AggregateOperator;
import org.stoadb.sql.operator.AggregateOperator.Part;
import org.stoadb.sql.operator.Misuse;
import org.stoadb.sql.operator.ScalarOperator;
import org.stoadb.sql.operator.SortKey;

/** Converts a SELECT's GROUP BY and aggregate calls to an aggregation over a projection of what they read. */
final class GroupingConverter {
    private static final RelDataType TRUTH = Types.FACTORY.createSqlType(SqlTypeName.BOOLEAN);

    private final QueryConverter queries;
    private final ExpressionConverter converter;
    private final List<RexNode> inputs = new ArrayList<>();
    private final Map<RexNode, Integer> inputPositions = new HashMap<>();
    private final List<SqlNode> keys = new ArrayList<>();
    private final List<ImmutableBitSet> sets = new ArrayList<>();

    GroupingConverter(QueryConverter queries, ExpressionConverter converter) {
        this.queries = queries;
        this.converter = converter;
    }

    Rows convert(SqlSelect select, List<SqlCall> aggregates) {
        addKeys(select);
        int keyCount = inputs.size();
        Map<AggregateCall, Integer> calls = new LinkedHashMap<>();
        List<Integer> positions = aggregates.stream()
                .map(call -> calls.computeIfAbsent(aggregate(call), added -> keyCount + calls.size()))
                .toList();
        Scope scope = converter.scope();
        RelNode input = Rels.project(scope.rows().rel(), inputs, List.of(), scope.variables());
        Rows rows = new Rows(group(input, ImmutableBitSet.range(keyCount), List.copyOf(calls.keySet())));
        for (int i = 0; i < keys.size(); i++) {
            rows.addKey(keys.get(i), i);
        }
        for (int i = 0; i < aggregates.size(); i++) {
            rows.addComputed(aggregates.get(i), positions.get(i));
        }
        return rows;
    }

    /** A set that is named twice gives its rows twice, but one of Calcite's aggregates takes each set only once. */
    private RelNode group(RelNode input, ImmutableBitSet allKeys, List<AggregateCall> calls) {
        List<RelNode> branches = new ArrayList<>();
        List<ImmutableBitSet> remaining = new ArrayList<>(sets);
        while (!remaining.isEmpty()) {
            List<ImmutableBitSet> distinct = ImmutableBitSet.ORDERING.sortedCopy(Set.copyOf(remaining));
            branches.add(LogicalAggregate.create(input, List.of(), allKeys, distinct, calls));
            distinct.forEach(remaining::remove);
        }
        return branches.size() == 1 ? branches.get(0) : LogicalUnion.create(branches, true);
    }

    private void addKeys(SqlSelect select) {
        if (select.getGroup() == null) {
            sets.add(ImmutableBitSet.of());
            return;
        }
        AggregatingSelectScope.Resolved grouping =
                ((AggregatingSelectScope) queries.validator().getSelectScope(select)).resolved.get();
        keys.addAll(grouping.groupExprList);
        for (SqlNode key : keys) {
            RexNode value = converter.convert(key);
            inputPositions.put(value, inputs.size());
            inputs.add(value);
        }
        sets.addAll(grouping.groupSets);
    }

    private AggregateCall aggregate(SqlCall call) {
        String name = call.getOperator().getName();
        boolean isGrouping = name.equals(AggregateOperator.GROUPING);
        List<Integer> arguments = Part.ARGUMENTS.of(call).stream()
                .map(argument -> isGrouping ? key(argument) : input(converter.convert(argument)))
                .toList();
        List<RelFieldCollation> order = new ArrayList<>();
        for (SqlNode item : Part.ORDER.of(call)) {
            SortKey key = SortKey.of(item);
            addIfNew(order, key.onColumn(input(converter.convert(key.value()))));
        }
        int filter = -1;
        for (SqlNode condition : Part.FILTER.of(call)) {
            filter = input(
                    Rels.REX.makeCall(TRUTH, ScalarOperator.named("is true"), List.of(converter.convert(condition))));
        }
        RelDataType type = queries.typeOf(call);
        return AggregateCall.create(
                call.getParserPosition(),
                new AggregateOperator(name, type),
                call.getFunctionQuantifier() != null,
                /* approximate= */ false,
                /* ignoreNulls= */ false,
                List.of(),
                arguments,
                filter,
                null,
                RelCollations.of(order),
                type,
                null);
    }

    /** Calcite refuses a collation that names a column twice, and the second time changes nothing. */
    static void addIfNew(List<RelFieldCollation> order, RelFieldCollation key) {
        if (order.stream().noneMatch(earlier -> earlier.getFieldIndex() == key.getFieldIndex())) {
            order.add(key);
        }
    }

    private int key(SqlNode argument) {
        int position = SqlUtil.indexOfDeep(keys, argument, Litmus.IGNORE);
        if (position < 0) {
            throw new Misuse(SqlState.INVALID_STATEMENT, "GROUPING takes only the keys of GROUP BY", argument);
        }
        return position;
    }

    private int input(RexNode value) {
        return inputPositions.computeIfAbsent(value, added -> {
            inputs.add(added);
            return inputs.size() - 1;
        });
    }
}
