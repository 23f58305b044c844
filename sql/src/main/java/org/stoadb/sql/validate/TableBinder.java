package org.stoadb.sql.validate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.sql.SqlWithItem;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.Names;
import org.stoadb.error.SqlState;
import org.stoadb.sql.convert.Rels;
import org.stoadb.sql.logical.PlanScan;
import org.stoadb.sql.logical.StoredScan;
import org.stoadb.sql.logical.Types;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.operator.Constants;
import org.stoadb.sql.operator.Misuse;
import org.stoadb.sql.operator.SpecialJoin;
import org.stoadb.sql.operator.Spelling;
import org.stoadb.sql.operator.Subquery;
import org.stoadb.sql.operator.WithItem;
import org.stoadb.sql.parse.Queries;
import org.stoadb.type.DataType;

/**
 * Binds each name and function in a statement's FROM clauses to its rows, before validation. Afterwards every table
 * has an alias, and all tables, WITH items and aliases have {@link UniqueNames}.
 */
final class TableBinder {
    private final Catalog catalog;
    private final TableFunctions functions;
    private final Function<Relation.View, RelNode> views;
    private final UniqueNames uniqueNames = new UniqueNames();
    private final Map<String, RelNode> tables = new HashMap<>();
    private final IdentityHashMap<SqlSelect, List<String>> columnNames = new IdentityHashMap<>();
    private final Set<String> usedWithItems = new HashSet<>();

    /** The parser shares a node where SQL repeats one, as in the calls over a named window. */
    private final Set<SqlNode> boundSubqueries = Collections.newSetFromMap(new IdentityHashMap<>());

    TableBinder(Catalog catalog, Constants constants, Function<Relation.View, RelNode> views) {
        this.catalog = catalog;
        this.functions = new TableFunctions(catalog, constants);
        this.views = views;
    }

    /** Binds a query, and renames its first columns. */
    SqlNode bind(SqlNode query, List<String> names) {
        return renamed(query(query, Map.of()), names);
    }

    Map<String, RelNode> tables() {
        return tables;
    }

    /** The names that an alias or a WITH item gives to the first columns of a query. */
    List<String> columnNames(SqlSelect select) {
        return columnNames.getOrDefault(select, List.of());
    }

    /** The SELECT that names the columns of a bound query. */
    static SqlSelect firstSelect(SqlNode query) {
        if (query instanceof SqlSelect select) {
            return select;
        }
        return firstSelect(query instanceof SqlWith with ? with.body : ((SqlCall) query).operand(0));
    }

    private SqlNode renamed(SqlNode query, List<String> names) {
        if (!names.isEmpty()) {
            columnNames.put(firstSelect(query), names);
        }
        return query;
    }

    /** @param visible the unique names of the WITH items in scope */
    private SqlNode query(SqlNode query, Map<String, String> visible) {
        SqlCall call = (SqlCall) query;
        if (call instanceof SqlWith with) {
            return with(with, visible);
        } else if (call instanceof SqlSelect select) {
            SqlNode from = select.getFrom();
            select.setFrom(null);
            subqueries(select.getOperandList(), visible);
            select.setFrom(from == null ? null : from(from, visible));
        } else if (call.getKind() == SqlKind.VALUES) {
            return Queries.selectAll(values(call, visible));
        } else {
            call.setOperand(0, query(call.operand(0), visible));
            call.setOperand(1, query(call.operand(1), visible));
        }
        return call;
    }

    private void subqueries(List<? extends @Nullable SqlNode> expressions, Map<String, String> visible) {
        for (SqlCall call : Calls.find(expressions, Subquery::isCall)) {
            if (boundSubqueries.add(call)) {
                subqueries(Subquery.values(call), visible);
                call.setOperand(call.operandCount() - 1, query(Subquery.query(call), visible));
            }
        }
    }

    private SqlNode with(SqlWith with, Map<String, String> outer) {
        Map<String, String> visible = new HashMap<>(outer);
        with.withList = new SqlNodeList(withItems(with.withList, visible), with.withList.getParserPosition());
        with.body = query(with.body, visible);
        return with;
    }

    /** Calcite wants a recursive item to be a bare UNION, so the items of a WITH at its head move out before it. */
    private List<SqlNode> withItems(SqlNodeList items, Map<String, String> visible) {
        List<SqlNode> bound = new ArrayList<>();
        Set<String> defined = new HashSet<>();
        for (SqlNode node : items) {
            SqlWithItem item = (SqlWithItem) node;
            String name = item.name.getSimple();
            if (!defined.add(Names.key(name))) {
                throw new Misuse(SqlState.DUPLICATE_OBJECT, "WITH defines " + Names.quote(name) + " twice", item.name);
            }
            Map<String, String> within = new HashMap<>(visible);
            while (item.recursive.booleanValue() && item.query instanceof SqlWith head) {
                bound.addAll(withItems(head.withList, within));
                item.query = head.body;
            }
            SqlWithItem unique = withItem(item, within);
            bound.add(unique);
            visible.put(Names.key(name), unique.name.getSimple());
        }
        return bound;
    }

    /** An item stays recursive only if it does name itself. */
    private SqlWithItem withItem(SqlWithItem item, Map<String, String> visible) {
        String key = Names.key(item.name.getSimple());
        String unique = uniqueNames.next(key);
        SqlNode query = item.query;
        if (item.recursive.booleanValue() && query instanceof SqlCall union && union.getKind() == SqlKind.UNION) {
            union.setOperand(0, query(union.operand(0), visible));
            visible.put(key, unique);
            union.setOperand(1, query(union.operand(1), visible));
        } else {
            query = query(query, visible);
        }
        SqlParserPos pos = item.getParserPosition();
        return new WithItem(
                new SqlIdentifier(unique, pos),
                null,
                renamed(query, item.columnList == null ? List.of() : SqlIdentifier.simpleNames(item.columnList)),
                usedWithItems.contains(unique),
                WithItem.materialized(item));
    }

    private SqlNode values(SqlCall values, Map<String, String> visible) {
        subqueries(values.getOperandList(), visible);
        SqlParserPos pos = values.getParserPosition();
        List<SqlNode> operands = new ArrayList<>(List.of(values, new SqlIdentifier(uniqueNames.next("values"), pos)));
        int width = values.<SqlCall>operand(0).operandCount();
        for (SqlNode row : values.getOperandList()) {
            if (((SqlCall) row).operandCount() != width) {
                throw new Misuse(SqlState.SYNTAX_ERROR, "this row's length differs from the first row's", row);
            }
        }
        IntStream.range(0, width).forEach(column -> operands.add(new SqlIdentifier("col" + column, pos)));
        return SqlStdOperatorTable.AS.createCall(pos, operands);
    }

    private SqlNode from(SqlNode from, Map<String, String> visible) {
        if (from instanceof SqlJoin join) {
            join.setLeft(from(join.getLeft(), visible));
            boolean mayReadLeft = !join.getJoinType().generatesNullsOnLeft()
                    && SpecialJoin.variantOf(join) != SpecialJoin.Variant.ASOF;
            join.setRight(from(mayReadLeft ? lateral(join.getRight()) : join.getRight(), visible));
            subqueries(Collections.singletonList(join.getCondition()), visible);
            return join;
        } else if (from instanceof SqlCall sample && sample.getKind() == SqlKind.TABLESAMPLE) {
            sample.setOperand(0, from(sample.operand(0), visible));
            return sample;
        } else if (from instanceof SqlCall as && as.getKind() == SqlKind.AS) {
            List<String> names = SqlIdentifier.simpleNames(Util.skip(as.getOperandList()));
            return table(as.operand(0), names.get(0), Util.skip(names), visible);
        }
        String alias = from instanceof SqlIdentifier id ? Util.last(id.names) : TableFunctions.defaultAlias(from);
        return table(from, alias, List.of(), visible);
    }

    /** A sub-query may read the tables before it, with or without the word. */
    private static SqlNode lateral(SqlNode table) {
        if (table instanceof SqlCall as && as.getKind() == SqlKind.AS) {
            as.setOperand(0, lateral(as.operand(0)));
        }
        return table.isA(SqlKind.QUERY)
                ? SqlStdOperatorTable.LATERAL.createCall(table.getParserPosition(), table)
                : table;
    }

    private SqlNode table(SqlNode table, String alias, List<String> columns, Map<String, String> visible) {
        SqlParserPos pos = table.getParserPosition();
        SqlNode bound;
        if (table.isA(SqlKind.QUERY)) {
            bound = renamed(query(table, visible), columns);
        } else if (table instanceof SqlCall lateral && lateral.getKind() == SqlKind.LATERAL) {
            bound = SqlStdOperatorTable.LATERAL.createCall(pos, renamed(query(lateral.operand(0), visible), columns));
        } else if (table instanceof SqlCall call && functions.readsColumns(call)) {
            return table(TableFunctions.asLateralQuery(call), alias, columns, visible);
        } else if (!columns.isEmpty()) {
            return table(Queries.selectAll(table), alias, columns, visible);
        } else if (table instanceof SqlIdentifier id) {
            bound = new SqlIdentifier(resolve(id, visible), pos);
        } else {
            bound = new SqlIdentifier(register(functions.bind((SqlCall) table)), pos);
        }
        return Calls.as(bound, uniqueNames.next(alias));
    }

    private String resolve(SqlIdentifier id, Map<String, String> visible) {
        String name = Util.last(id.names);
        String withItem = id.isSimple() ? visible.get(Names.key(name)) : null;
        if (withItem != null) {
            usedWithItems.add(withItem);
            return withItem;
        }
        Relation relation = Misuse.blame(id, () -> Optional.ofNullable(catalog.find(id.names)))
                .orElse(null);
        if (relation == null) {
            Set<String> known = new TreeSet<>(visible.keySet());
            known.addAll(catalog.tableNames());
            throw new Misuse(
                    SqlState.UNKNOWN_TABLE,
                    "there is no table " + Names.quote(String.join(".", id.names)) + Spelling.suggestion(name, known),
                    id);
        }
        return register(relation);
    }

    private String register(Relation relation) {
        String name = uniqueNames.next("table");
        tables.put(name, scan(relation));
        return name;
    }

    private RelNode scan(Relation relation) {
        if (relation instanceof Relation.Stored stored) {
            List<DataType.Field> columns = new ArrayList<>();
            stored.table()
                    .definition()
                    .columns()
                    .forEach(column -> columns.add(new DataType.Field(column.name(), column.type())));
            columns.add(new DataType.Field(Analyzer.ROW_ID, DataType.BIGINT));
            return new StoredScan(Rels.CLUSTER, stored.table(), Types.rowType(columns));
        } else if (relation instanceof Relation.Computed rows) {
            return new PlanScan(Rels.CLUSTER, rows.plan(), rows.rowEstimate(), Types.rowType(rows.columns()));
        }
        return views.apply((Relation.View) relation);
    }
}
