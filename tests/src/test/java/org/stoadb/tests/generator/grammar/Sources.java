package org.stoadb.tests.generator.grammar;

import static org.stoadb.tests.generator.grammar.Dice.form;
import static org.stoadb.type.DataType.BIGINT;

import java.util.List;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** FROM clauses. */
final class Sources {
    /** The most rows that the product of a statement's tables may have. */
    private static final long MOST_ROWS = 60_000;

    private final Generator generator;
    private final Dice dice;

    Sources(Generator generator, Dice dice) {
        this.generator = generator;
        this.dice = dice;
    }

    Relation from(Scope scope) {
        Relation relation = item(scope);
        for (int joins = 0; joins < 4 && dice.oneIn(scope.outer().isEmpty() ? 2 : 4); joins++) {
            relation = join(relation, scope);
        }
        return relation;
    }

    /** The scope's own columns are not read; they only count towards the rows. */
    Relation item(Scope scope) {
        List<Table> tables = generator.readable().stream()
                .filter(table -> scope.rows() == 1 || table.rows() * scope.rows() <= MOST_ROWS)
                .filter(table -> table.rows() >= 8 || dice.oneIn(4))
                .toList();
        String alias = generator.alias();
        return dice.among(
                "source",
                form("table", 24, () -> dice.oneOf(tables).as(alias)).onlyIf(!tables.isEmpty()),
                form("sub-query", 8, () -> generator.queries.any(scope.apart()).as(alias))
                        .onlyIf(scope.nesting() > 0),
                form("VALUES", 1, () -> values(alias)),
                form("series", 1, () -> series(alias)),
                form("TABLESAMPLE", 1, () -> sample(dice.oneOf(tables).as(alias)))
                        .onlyIf(!tables.isEmpty()));
    }

    private Relation values(String alias) {
        List<DataType> types = dice.several(1, 3, () -> Types.any(dice));
        Query rows = new Query("VALUES " + dice.commaList(1, 3, () -> row(types)), types, 3);
        Relation relation = rows.as(alias);
        return new Relation(relation + "(" + Term.commaList(rows.columns("")) + ")", relation.columns(), rows.rows());
    }

    private String row(List<DataType> types) {
        return "("
                + Term.commaList(types.stream()
                        .map(type -> generator.literals.orNull(type, false))
                        .toList())
                + ")";
    }

    private Relation series(String alias) {
        String call = dice.word("source", "range", "generate_series") + dice.oneOf("(3)", "(1, 4)", "(4, -2, -2)");
        return new Relation(call + " AS " + alias + "(c0)", List.of(new Term(alias + ".c0", BIGINT)), 4);
    }

    /** Only a sample of all rows or none is the same in both databases. */
    private Relation sample(Relation table) {
        String share = dice.oneIn(10) ? "0" : "100";
        return new Relation(table + " TABLESAMPLE BERNOULLI (" + share + " PERCENT)", table.columns(), table.rows());
    }

    private Relation join(Relation left, Scope scope) {
        Scope beside = scope.with(left);
        List<Term> lists = beside.columnsOf(type -> type.kind() == TypeKind.LIST);
        return dice.among(
                "join",
                form(
                        "ON",
                        12,
                        () -> joinOn(
                                left, scope, dice.word("join", "INNER", "INNER", "LEFT", "LEFT", "RIGHT", "FULL"))),
                form("filtering", 2, () -> filtering(left, scope)),
                form("CROSS", 1, () -> joined(left, " CROSS JOIN ", item(beside), "")),
                form("by name", 1, () -> byName(left, scope)),
                form("ASOF", 1, () -> asof(left, scope)),
                form("LATERAL", 2, () -> lateral(left, beside)).onlyIf(scope.nesting() > 0),
                form("unnest", 3, () -> unnest(left, dice.oneOf(lists))).onlyIf(!lists.isEmpty()));
    }

    private Relation joinOn(Relation left, Scope scope, String kind) {
        Relation right = item(scope.with(left));
        if (dice.oneIn(8)) {
            dice.reach("join", "nested");
            Relation nested = joinOn(
                    right,
                    new Scope(List.of(), scope.outer(), scope.with(left).rows(), 0),
                    dice.oneOf("INNER", "LEFT"));
            right = new Relation("(" + nested + ")", nested.columns(), nested.rows());
        }
        return joined(left, " " + kind + " JOIN ", right, on(left, right, scope, kind.equals("INNER")));
    }

    /** DuckDB takes sub-queries and outer columns only in the condition of an inner join. */
    private String on(Relation left, Relation right, Scope scope, boolean inner) {
        Conditions conditions = generator.conditions;
        Scope both = scope.with(left).with(right);
        Scope seen = inner ? both : Scope.of(both.columns());
        String link = conditions.link(left.columns(), right.columns());
        return " ON "
                + dice.among(
                        "join condition",
                        form("one comparison", 5, () -> link),
                        form(
                                "two comparisons",
                                2,
                                () -> link + " AND " + conditions.link(left.columns(), right.columns())),
                        form(
                                "range",
                                1,
                                () -> conditions.link(left.columns(), right.columns(), " >= ") + " AND "
                                        + conditions.link(left.columns(), right.columns(), " < ")),
                        form("with a filter", 3, () -> link + " AND (" + conditions.of(seen) + ")"),
                        form("any", 1, () -> conditions.of(seen)));
    }

    private Relation filtering(Relation left, Scope scope) {
        Relation right = item(scope.with(left));
        String sql = left + " " + dice.word("join", "SEMI", "ANTI") + " JOIN " + right + on(left, right, scope, false);
        return new Relation(sql, left.columns(), left.rows());
    }

    /** Joins two queries on their first column, within a query of its own since the other names may repeat. */
    private Relation byName(Relation left, Scope scope) {
        Scope start = new Scope(List.of(), List.of(), scope.with(left).rows(), 0);
        DataType key = dice.oneOf(Types.EVERYDAY);
        Query first = generator.selects.plain(List.of(key, Types.any(dice)), start);
        Relation one = first.as(generator.alias());
        Relation other =
                generator.selects.plain(List.of(key), start.with(one).apart()).as(generator.alias());
        String kind = dice.oneOf("INNER", "LEFT", "RIGHT", "FULL");
        String join = dice.among(
                "join",
                form("USING", 1, () -> " " + kind + " JOIN " + other + " USING (c0)"),
                form("NATURAL", 1, () -> " NATURAL " + kind + " JOIN " + other));
        Relation right = new Query("SELECT * FROM " + one + join, first.types(), (one.rows() + 1) * (other.rows() + 1))
                .as(generator.alias());
        return joined(left, " LEFT JOIN ", right, on(left, right, scope, false));
    }

    /** The right side is distinct, so that no two of its rows are equally near. */
    private Relation asof(Relation left, Scope scope) {
        List<Term> candidates =
                Scope.of(left.columns()).columnsOf(type -> !type.kind().isNested());
        if (candidates.isEmpty()) {
            return left;
        }
        List<Term> keys = dice.someOf(candidates, 2);
        Query rows = generator.selects.plain(
                Query.typesOf(keys),
                new Scope(List.of(), List.of(), scope.with(left).rows(), 0));
        Relation right = rows.rewritten("SELECT DISTINCT * FROM " + rows.as(generator.alias()))
                .as(generator.alias());
        String condition = keys.get(0)
                + dice.oneOf(" < ", " <= ", " > ", " >= ")
                + right.columns().get(0)
                + (keys.size() == 1
                        ? ""
                        : " AND " + keys.get(1) + " = " + right.columns().get(1));
        return joined(left, dice.oneOf(" ASOF JOIN ", " ASOF LEFT JOIN "), right, " ON " + condition);
    }

    private Relation lateral(Relation left, Scope beside) {
        Relation right = generator.queries.any(beside.inner()).as(generator.alias());
        return dice.oneIn(2)
                ? joined(left, " CROSS JOIN LATERAL ", right, "")
                : joined(left, " LEFT JOIN LATERAL ", right, " ON true");
    }

    private Relation unnest(Relation left, Term list) {
        String alias = generator.alias();
        List<Term> element = List.of(new Term(alias + ".c0", list.type().fieldType(0)));
        return joined(left, " CROSS JOIN ", new Relation("unnest(" + list + ") AS " + alias + "(c0)", element, 4), "");
    }

    private static Relation joined(Relation left, String join, Relation right, String condition) {
        return new Relation(
                left + join + right + condition,
                Scope.concat(left.columns(), right.columns()),
                Math.max(1, left.rows()) * Math.max(1, right.rows()));
    }
}
