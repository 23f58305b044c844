package org.stoadb.tests.generator.grammar;

import static org.stoadb.tests.generator.grammar.Dice.form;
import static org.stoadb.type.DataType.INTEGER;

import java.util.List;
import org.stoadb.type.DataType;

/** Whole queries: set operations, WITH, recursion, order and limits around the SELECTs. */
final class Queries {
    private final Generator generator;
    private final Dice dice;

    Queries(Generator generator, Dice dice) {
        this.generator = generator;
        this.dice = dice;
    }

    Trial statement() {
        Query query = any(Scope.top(dice.between(0, 2)));
        String alias = generator.alias();
        List<Term> columns = query.columns(alias + ".");
        boolean ordered = dice.oneIn(4);
        if (!ordered && columns.stream().allMatch(Term::isShownAsItIs)) {
            return Trial.query(query.sql(), Trial.Kind.QUERY);
        }
        String sql =
                "SELECT " + Term.commaList(columns.stream().map(Term::shown).toList()) + " FROM " + query.as(alias);
        return ordered
                ? Trial.query(sql + orderBy(columns), Trial.Kind.ORDERED_QUERY)
                : Trial.query(sql, Trial.Kind.QUERY);
    }

    Query any(Scope start) {
        boolean nests = start.nesting() > 0;
        return dice.among(
                "query",
                form("SELECT", 14, () -> generator.selects.any(start)),
                form("LIMIT", 2, () -> limited(generator.selects.any(start))),
                form("set operation", 2, () -> setOperation(operand(start), start)),
                form("WITH", 2, () -> with(start)).onlyIf(nests),
                form("WITH RECURSIVE", 1, () -> recursion(start)).onlyIf(nests));
    }

    Query of(List<DataType> types, Scope start) {
        if (dice.oneIn(2)) {
            return generator.selects.plain(types, start);
        }
        Relation source = any(start).as(generator.alias());
        List<Term> items = types.stream()
                .map(type -> generator.terms.of(type, Scope.of(source.columns()), 0))
                .toList();
        return new Query("SELECT " + Query.selectList(items) + " FROM " + source, types, source.rows());
    }

    String direction() {
        return dice.oneOf("", "", " DESC") + dice.oneOf("", "", "", " NULLS FIRST", " NULLS LAST");
    }

    private String orderBy(List<Term> columns) {
        dice.reach("query", "ORDER BY");
        List<Term> keys = Scope.concat(dice.someOf(columns, 2), columns);
        return " ORDER BY "
                + Term.commaList(
                        keys.stream().distinct().map(key -> key + direction()).toList());
    }

    private Query limited(Query query) {
        String order =
                dice.oneIn(3) ? " " + dice.word("query", "ORDER BY ALL") + direction() : orderBy(query.columns(""));
        int limit = dice.oneOf(List.of(0, 1, 1, 1, 2, 2, 3, 3, 5, 10, 10, 30));
        String offset = dice.sometimes(3, "query", "OFFSET", () -> "OFFSET " + dice.below(5));
        String sql = "SELECT * FROM " + query.as(generator.alias()) + order + " LIMIT " + limit + offset;
        return new Query(sql, query.types(), Math.min(limit, query.rows()));
    }

    /** Under a correlated set operation, DuckDB loses the one row that an aggregate makes of no rows. */
    private Query operand(Scope start) {
        return start.outer().isEmpty()
                ? generator.selects.any(start)
                : generator.selects.plain(
                        dice.several(1, 3, () -> Types.any(dice)),
                        new Scope(List.of(), start.outer(), start.rows(), 0));
    }

    private Query setOperation(Query left, Scope start) {
        String operator = dice.word(
                "query", "UNION", "UNION ALL", "UNION ALL", "INTERSECT", "INTERSECT ALL", "EXCEPT", "EXCEPT ALL");
        Query right = dice.oneIn(operator.startsWith("INTERSECT") ? 2 : 4)
                ? part(left)
                : generator.selects.plain(left.types(), start);
        Query both =
                new Query("(" + left + ") " + operator + " (" + right + ")", left.types(), left.rows() + right.rows());
        return dice.oneIn(5) ? setOperation(both, start) : both;
    }

    /** Some of a query's rows, so that a set operation finds matches. */
    private Query part(Query query) {
        Relation source = query.as(generator.alias());
        return query.rewritten(
                "SELECT * FROM " + source + " WHERE " + generator.conditions.of(Scope.of(source.columns()), 0));
    }

    private Query with(Scope start) {
        Query item = any(new Scope(List.of(), List.of(), start.rows(), start.nesting() - 1));
        Table table = Table.of("w" + generator.alias(), item);
        String hint = dice.word("query", "", "", "MATERIALIZED", "NOT MATERIALIZED");
        Query body = generator.seeing(table, () -> generator.selects.any(start));
        return body.rewritten("WITH " + table + " AS " + hint + " (" + item + ") " + body);
    }

    /** The first column counts the rounds. */
    private Query recursion(Scope start) {
        Scope flat = new Scope(List.of(), start.outer(), start.rows() * 100, 0);
        Query seed = generator.selects.plain(List.of(Types.any(dice)), flat);
        Query first = new Query(
                "SELECT 0 AS c0, c0 AS c1 FROM " + seed.as(generator.alias()),
                List.of(INTEGER, seed.types().get(0)),
                seed.rows() * 4);
        Table table = Table.of("w" + generator.alias(), first);
        Relation previous = table.as(generator.alias());
        Term round = previous.columns().get(0);
        Relation other = generator.sources.item(new Scope(List.of(), List.of(), 2_000, 0));
        boolean joins = dice.oneIn(2);
        String from = joins
                ? previous + " JOIN " + other + " ON " + generator.conditions.link(previous.columns(), other.columns())
                : previous.sql();
        Scope scope = Scope.of(joins ? Scope.concat(previous.columns(), other.columns()) : previous.columns());
        String step = "SELECT " + round + " + 1, "
                + generator.terms.of(first.types().get(1), scope) + " FROM " + from + " WHERE " + round + " < 3";
        String union = joins ? " UNION " : dice.oneOf(" UNION ", " UNION ALL ");
        return first.rewritten("WITH RECURSIVE " + table + " AS (" + first + union + step + ") SELECT * FROM " + table);
    }
}
