package org.stoadb.sql.validate;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlNumericLiteral;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.Names;
import org.stoadb.error.SqlState;
import org.stoadb.sql.logical.Types;
import org.stoadb.sql.operator.AggregateOperator;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.operator.Constants;
import org.stoadb.sql.operator.Misuse;
import org.stoadb.sql.operator.OuterValue;
import org.stoadb.sql.operator.SortKey;
import org.stoadb.sql.operator.Star;
import org.stoadb.sql.operator.WindowCall;
import org.stoadb.sql.operator.WindowFrame;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** Rewrites a SELECT so that its clauses hold qualified columns in place of stars, aliases, positions and ALL. */
final class SelectResolver {
    private final SqlSelect select;
    private final FromColumns columns;
    private final NameResolver resolver;
    private final QueryValidator validator;
    private final List<SqlNode> values = new ArrayList<>();
    private final List<String> names = new ArrayList<>();

    SelectResolver(SqlSelect select, FromColumns columns, NameResolver resolver, QueryValidator validator) {
        this.validator = validator;
        this.select = select;
        this.columns = columns;
        this.resolver = resolver;
    }

    /** Returns the names of the result's columns as the user sees them, after giving the first ones new names. */
    List<String> resolve(List<String> newNames) {
        select.getSelectList().forEach(this::addItem);
        select.setWhere(condition(select.getWhere()));
        resolveGrouping();
        select.setHaving(condition(select.getHaving()));
        select.setQualify(condition(select.getQualify()));
        resolveOrder();
        resolveDistinctOn();
        select.setOffset(rowCount(select.getOffset()));
        select.setFetch(rowCount(select.getFetch()));
        if (newNames.size() > names.size()) {
            throw new Misuse(
                    SqlState.INVALID_STATEMENT,
                    newNames.size() + " names are given for " + names.size() + " columns",
                    select);
        }
        Collections.copy(names, newNames);
        select.setSelectList(uniquelyNamedItems());
        return names;
    }

    /** An alias as a sub-query reads it, or null if there is none that can be computed before the sub-query. */
    @Nullable
    SqlNode lendAlias(String name) {
        SqlNode value = resolver.alias(name);
        if (value == null
                || !Calls.find(List.of(value), WindowCall::isCall).isEmpty()
                || !Calls.findDeep(List.of(value), validator::isValidating).isEmpty()) {
            return null;
        }
        return lend(value);
    }

    /** An aggregate that is written in a sub-query and belongs to this query. */
    SqlNode lendAggregate(SqlCall call) {
        return lend(resolver.resolve(call));
    }

    private SqlNode lend(SqlNode value) {
        return new OuterValue(select, value).createCall(value.getParserPosition());
    }

    private void addItem(SqlNode item) {
        if (Star.isStar(item)) {
            addStar(item);
        } else if (item.getKind() == SqlKind.AS) {
            add(
                    resolver.resolve(SqlUtil.stripAs(item)),
                    ((SqlCall) item).<SqlIdentifier>operand(1).getSimple());
        } else {
            SqlNode value = resolver.resolve(item);
            String written = item instanceof SqlIdentifier id ? Util.last(id.names) : "col" + names.size();
            String declared = value instanceof SqlIdentifier column ? Util.last(column.names) : written;
            add(value, Names.same(declared, written) ? declared : written);
        }
    }

    private void add(SqlNode value, String name) {
        values.add(value);
        names.add(name);
        resolver.defineAlias(name, value);
    }

    private void addStar(SqlNode star) {
        SqlIdentifier id = Star.identifier(star);
        String table = id.names.size() == 1 ? null : id.names.get(id.names.size() - 2);
        List<FromColumns.Column> kept = new ArrayList<>(columns.star(table));
        Function<FromColumns.Column, SqlNode> valueOf = column -> column.reference(star.getParserPosition(), false);
        if (kept.isEmpty() && table != null) {
            SqlNode struct = structBefore(id, table);
            Types.dataType(validator.typeOf(struct))
                    .fields()
                    .forEach(field -> kept.add(new FromColumns.Column(
                            new UniqueNames().next(table), field.name(), Types.relType(field.type()), List.of())));
            valueOf = field -> Calls.field(struct, field.name(), star.getParserPosition());
        }
        Set<FromColumns.Column> excluded = new HashSet<>();
        Star.exclusions(star).forEach(name -> excluded.addAll(matching(kept, (SqlIdentifier) name)));
        kept.removeAll(excluded);
        if (kept.isEmpty() && (excluded.isEmpty() || select.getSelectList().size() == 1)) {
            throw new Misuse(SqlState.INVALID_STATEMENT, "this star stands for no columns", star);
        }
        Map<FromColumns.Column, SqlNode> replacements = new HashMap<>();
        for (SqlNode item : Star.replacements(star)) {
            SqlNode value = resolver.resolve(SqlUtil.stripAs(item));
            matching(kept, ((SqlCall) item).operand(1)).forEach(column -> replacements.put(column, value));
        }
        for (FromColumns.Column column : kept) {
            values.add(replacements.getOrDefault(column, valueOf.apply(column)));
            names.add(column.name());
        }
    }

    private SqlNode structBefore(SqlIdentifier star, String name) {
        if (star.names.size() == 2 && !columns.has(name) && resolver.alias(name) == null) {
            throw NameResolver.unknownTable(name, columns.tables(), star);
        }
        SqlNode value = resolver.resolve(star.skipLast(1));
        if (Types.dataType(validator.typeOf(value)).kind() != TypeKind.STRUCT) {
            throw new Misuse(SqlState.TYPE_MISMATCH, Names.quote(name) + " is neither a table nor a struct", star);
        }
        return value;
    }

    private static List<FromColumns.Column> matching(List<FromColumns.Column> columns, SqlIdentifier id) {
        List<FromColumns.Column> found = columns.stream()
                .filter(column -> Names.same(column.name(), Util.last(id.names))
                        && (id.isSimple() || column.isIn(id.names.get(id.names.size() - 2))))
                .toList();
        if (found.isEmpty()) {
            throw FromColumns.unknown(
                    id, columns.stream().map(FromColumns.Column::name).toList());
        }
        return found;
    }

    private @Nullable SqlNode condition(@Nullable SqlNode condition) {
        return condition == null ? null : resolver.condition(condition);
    }

    private static @Nullable SqlNode rowCount(@Nullable SqlNode count) {
        if (count != null && new Constants(List.of()).of(count) == null) {
            throw new Misuse(
                    SqlState.NOT_SUPPORTED, "LIMIT and OFFSET take a constant, a parameter or a sub-query", count);
        }
        return count == null ? null : Calls.cast(count, DataType.BIGINT);
    }

    private void resolveGrouping() {
        SqlNodeList group = select.getGroup();
        List<SqlNode> keys = new ArrayList<>();
        if (group != null && !group.isEmpty() && Calls.isAll(group.get(0))) {
            values.stream().filter(SelectResolver::isImpliedKey).forEach(keys::add);
            select.setGroupBy(new SqlNodeList(keys, group.getParserPosition()));
        } else if (group != null) {
            select.setGroupBy(new SqlNodeList(groupingElements(group, keys), group.getParserPosition()));
        }
        if (group != null || !Calls.find(values, AggregateOperator::isCall).isEmpty()) {
            resolver.groupBy(keys);
        }
    }

    private static boolean isImpliedKey(SqlNode value) {
        return !(value instanceof SqlLiteral)
                && Calls.find(List.of(value), call -> AggregateOperator.isCall(call) || WindowCall.isCall(call))
                        .isEmpty();
    }

    private List<SqlNode> groupingElements(List<SqlNode> elements, List<SqlNode> keys) {
        List<SqlNode> resolved = new ArrayList<>();
        for (SqlNode element : elements) {
            if (element instanceof SqlCall set && QueryValidator.GROUPING_KINDS.contains(set.getKind())) {
                resolved.add(set.getOperator()
                        .createCall(set.getParserPosition(), groupingElements(set.getOperandList(), keys)));
            } else {
                SqlNode key = isPosition(element) ? itemAt(element) : resolver.resolve(element);
                keys.add(key);
                resolved.add(key);
            }
        }
        return resolved;
    }

    private void resolveOrder() {
        SqlNodeList order = select.getOrderList();
        if (order == null) {
            return;
        }
        SqlNodeList resolved = new SqlNodeList(order.getParserPosition());
        for (SqlNode item : order) {
            SortKey key = SortKey.of(item);
            List<SqlNode> sorted = Calls.isAll(key.value()) ? values : List.of(resultOrExpression(key.value()));
            sorted.forEach(value -> resolved.add(key.on(value)));
        }
        select.setOrderBy(resolved);
    }

    /** DISTINCT ON keeps the first row of each key in the query's order. */
    private void resolveDistinctOn() {
        SqlNodeList keys = select.getWindowList();
        if (keys.isEmpty()) {
            return;
        }
        SqlParserPos pos = select.getParserPosition();
        if (select.getQualify() != null) {
            throw new Misuse(SqlState.NOT_SUPPORTED, "with DISTINCT ON, put the QUALIFY in a sub-query", select);
        }
        SqlCall number = new WindowCall("row_number", false, false, WindowFrame.DEFAULT).emptyCall(pos);
        keys.forEach(key -> AggregateOperator.Part.PARTITION.of(number).add(resultOrExpression(key)));
        AggregateOperator.Part.ORDER
                .of(number)
                .addAll(Objects.requireNonNullElse(select.getOrderList(), SqlNodeList.EMPTY));
        select.setQualify(Calls.call("=", pos, number, Calls.integer(1, pos)));
        keys.clear();
    }

    /** A bare name or a position means a column of the result before anything else. */
    private SqlNode resultOrExpression(SqlNode node) {
        if (isPosition(node)) {
            return itemAt(node);
        }
        if (node instanceof SqlIdentifier id && id.isSimple()) {
            for (int i = 0; i < names.size(); i++) {
                if (Names.same(names.get(i), id.getSimple())) {
                    return values.get(i);
                }
            }
        }
        return resolver.resolve(node);
    }

    private static boolean isPosition(SqlNode node) {
        return node instanceof SqlNumericLiteral number && number.isExact() && number.isInteger();
    }

    private SqlNode itemAt(SqlNode position) {
        double number = ((SqlLiteral) position).getValueAs(BigDecimal.class).doubleValue();
        if (number < 1 || number > values.size()) {
            throw new Misuse(SqlState.UNKNOWN_COLUMN, "a column's position must be 1 to " + values.size(), position);
        }
        return values.get((int) number - 1);
    }

    /** An enclosing query sees a repeated name as {@code name_1}, {@code name_2} and so on. */
    private SqlNodeList uniquelyNamedItems() {
        SqlNodeList items = new SqlNodeList(select.getSelectList().getParserPosition());
        Map<String, Integer> uses = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            String unique = name;
            while (uses.putIfAbsent(Names.key(unique), 0) != null) {
                unique = name + "_" + uses.merge(Names.key(name), 1, Integer::sum);
            }
            items.add(Calls.as(values.get(i), unique));
        }
        return items;
    }
}
