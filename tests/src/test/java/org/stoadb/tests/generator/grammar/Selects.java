package org.stoadb.tests.generator.grammar;

import static org.stoadb.tests.generator.grammar.Dice.form;
import static org.stoadb.type.DataType.BIGINT;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** Single SELECTs: plain, grouped or with windows. */
final class Selects {
    /** Frames cost some functions time in step with their size. */
    private static final long MOST_WINDOW_ROWS = 3_000;

    /** The FROM and WHERE clauses, and what the other clauses can read. */
    record Rows(String sql, Scope scope, long count) {
        @Override
        public String toString() {
            return sql;
        }
    }

    private final Generator generator;
    private final Dice dice;

    Selects(Generator generator, Dice dice) {
        this.generator = generator;
        this.dice = dice;
    }

    Rows rows(Scope start) {
        Relation from = generator.sources.from(start);
        Scope scope = start.with(from);
        List<String> conditions = new ArrayList<>();
        if (!start.outer().isEmpty() && !dice.oneIn(4)) {
            conditions.add(generator.conditions.link(from.columns(), start.outer()));
        }
        if (dice.oneIn(conditions.isEmpty() ? 2 : 4)) {
            conditions.add("(" + generator.conditions.of(scope) + ")");
        }
        String where = conditions.isEmpty() ? "" : " WHERE " + String.join(" AND ", conditions);
        return new Rows(" FROM " + from + where, scope, from.rows());
    }

    Query any(Scope start) {
        Rows rows = rows(start);
        Scope scope = rows.scope();
        List<Term> lists = scope.columnsOf(type -> type.kind() == TypeKind.LIST);
        return dice.among(
                "select",
                form("plain", 8, () -> select("", dice.several(1, 4, () -> generator.terms.any(scope)), rows, "")),
                form(
                        "DISTINCT",
                        1,
                        () -> select("DISTINCT ", dice.several(1, 3, () -> generator.terms.any(scope)), rows, "")),
                form("DISTINCT ON", 1, () -> distinctOn(rows)),
                form("aggregates", 2, () -> select("", aggregates(scope), rows, having(aggregates(scope), 8))),
                form("GROUP BY", 6, () -> grouped(rows)),
                form("windows", 5, () -> windowed(rows)).onlyIf(scope.rows() <= MOST_WINDOW_ROWS),
                form("WINDOW", 1, () -> namedWindow(rows)).onlyIf(scope.rows() <= MOST_WINDOW_ROWS),
                form("windows over groups", 1, () -> windowedGroups(rows)),
                form(
                        "QUALIFY",
                        1,
                        () -> select(
                                "",
                                dice.someOf(scope.columns(), 4),
                                rows,
                                " QUALIFY " + generator.windows.firstPlaces(scope))),
                form("unnest", 1, () -> unnesting(rows, dice.someOf(lists, 2))).onlyIf(!lists.isEmpty()));
    }

    Query plain(List<DataType> types, Scope start) {
        Rows rows = rows(start);
        return select(
                "",
                types.stream()
                        .map(type -> generator.terms.of(type, rows.scope()))
                        .toList(),
                rows,
                "");
    }

    private static Query select(String quantifier, List<Term> items, Rows rows, String rest) {
        return new Query(
                "SELECT " + quantifier + Query.selectList(items) + rows + rest, Query.typesOf(items), rows.count());
    }

    private Query distinctOn(Rows rows) {
        List<Term> items = dice.someOf(rows.scope().columns(), 3);
        String order = Term.commaList(
                items.stream().map(item -> item + generator.queries.direction()).toList());
        Query query = select("DISTINCT ON (" + items.get(0) + ") ", items, rows, " ORDER BY " + order);
        return query.rewritten("SELECT * FROM " + query.as(generator.alias()));
    }

    private List<Term> aggregates(Scope scope) {
        return dice.several(1, 3, () -> generator.aggregates.any(scope));
    }

    private String having(List<Term> terms, int oneIn) {
        return dice.sometimes(oneIn, "select", "HAVING", () -> "HAVING " + generator.conditions.of(Scope.of(terms), 0));
    }

    private Query grouped(Rows rows) {
        Scope scope = rows.scope();
        List<Term> keys = dice.several(1, 3, () -> generator.terms.key(scope)).stream()
                .distinct()
                .toList();
        List<Term> columns = dice.someOf(scope.columns(), 3);
        List<Term> values = aggregates(scope);
        List<Term> items = Scope.concat(keys, values);
        // In a correlated sub-query, DuckDB loses the grand total of no rows.
        int setsWeight = scope.outer().isEmpty() ? 1 : 0;
        return dice.among(
                "GROUP BY",
                form("keys", 6, () -> select("", items, rows, " GROUP BY " + Term.commaList(keys) + having(items, 4))),
                form(
                        "computed on",
                        2,
                        () -> select(
                                "",
                                dice.several(1, 3, () -> generator.terms.any(Scope.of(Scope.concat(columns, values)))),
                                rows,
                                " GROUP BY " + Term.commaList(columns))),
                form("positions", 1, () -> select("", items, rows, " GROUP BY " + positions(keys.size()))),
                form("ALL", 1, () -> select("", items, rows, " GROUP BY ALL")),
                form(
                        "ROLLUP",
                        setsWeight,
                        () -> sets(rows, columns, values, "ROLLUP (" + Term.commaList(columns) + ")")),
                form("CUBE", setsWeight, () -> sets(rows, columns, values, "CUBE (" + Term.commaList(columns) + ")")),
                form("GROUPING SETS", setsWeight, () -> sets(rows, columns, values, groupingSets(columns))));
    }

    private static String positions(int count) {
        return Term.commaList(IntStream.rangeClosed(1, count).boxed().toList());
    }

    private String groupingSets(List<Term> keys) {
        String others =
                dice.commaList(1, 2, () -> "(" + (dice.oneIn(3) ? "" : Term.commaList(dice.someOf(keys, 2))) + ")");
        return "GROUPING SETS ((" + Term.commaList(keys) + "), " + others + ")";
    }

    private Query sets(Rows rows, List<Term> keys, List<Term> values, String sets) {
        Term grouping = new Term("grouping(" + Term.commaList(dice.someOf(keys, 3)) + ")", BIGINT);
        List<Term> items = Scope.concat(Scope.concat(keys, values), List.of(grouping));
        Query query = select("", items, rows, " GROUP BY " + sets + having(items, 4));
        return new Query(query.sql(), query.types(), 3 * rows.count() + 1);
    }

    private Query windowed(Rows rows) {
        List<Term> columns = dice.someOf(rows.scope().columns(), 3);
        return select("", Scope.concat(columns, generator.windows.calls(rows.scope())), rows, "");
    }

    private Query namedWindow(Rows rows) {
        Scope scope = rows.scope();
        String name = "w" + generator.alias();
        Term rank = new Term("rank() OVER (" + name + " ORDER BY " + generator.terms.key(scope) + ")", BIGINT);
        List<Term> items =
                List.of(dice.oneOf(scope.columns()), rank, generator.aggregates.over(scope, " OVER " + name, false));
        return select("", items, rows, " WINDOW " + name + " AS (PARTITION BY " + generator.terms.key(scope) + ")");
    }

    private Query windowedGroups(Rows rows) {
        List<Term> keys = dice.someOf(rows.scope().columns(), 2);
        List<Term> grouped = Scope.concat(keys, List.of(new Term("count(*)", BIGINT)));
        List<Term> items = Scope.concat(grouped, generator.windows.calls(Scope.of(grouped)));
        return select("", items, rows, " GROUP BY " + Term.commaList(keys));
    }

    private Query unnesting(Rows rows, List<Term> lists) {
        List<Term> elements = lists.stream()
                .map(list -> new Term("unnest(" + list + ")", list.type().fieldType(0)))
                .toList();
        return select("", Scope.concat(dice.someOf(rows.scope().columns(), 2), elements), rows, "");
    }
}
