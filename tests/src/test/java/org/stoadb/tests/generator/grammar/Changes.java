package org.stoadb.tests.generator.grammar;

import static org.stoadb.tests.generator.grammar.Dice.form;

import java.util.List;
import org.stoadb.type.DataType;

/** Statements that change rows. None leaves it to the order of the rows what happens. */
final class Changes {
    private final Generator generator;
    private final Dice dice;

    Changes(Generator generator, Dice dice) {
        this.generator = generator;
        this.dice = dice;
    }

    Trial any() {
        if (dice.oneIn(4)) {
            return family();
        }
        Table table = dice.oneOf(generator.schema.tables());
        String sql = dice.among(
                "change",
                form("INSERT VALUES", 6, () -> insertValues(table) + returning(table)),
                form("INSERT query", 4, () -> insertQuery(table) + returning(table)),
                form("INSERT BY NAME", 2, () -> insertByName(table) + returning(table)),
                form("upsert", 8, () -> upsert(table)).onlyIf(table.keyed()),
                form("UPDATE", 8, () -> update(table) + returning(table)),
                form("UPDATE FROM", 4, () -> updateFrom(table)),
                form(
                        "DELETE",
                        3,
                        () -> "DELETE FROM " + table + " AS x WHERE " + few(target(table)) + returning(table)),
                form("DELETE USING", 2, () -> deleteUsing(table)),
                form("MERGE", 6, () -> merge(table)),
                form("TRUNCATE", 1, () -> "TRUNCATE " + table).onlyIf(table.rows() < 8));
        return Trial.change(sql, table);
    }

    /** Small changes to the tables that have every kind of constraint; about half of them break one. */
    private Trial family() {
        Table table = dice.oneOf(List.of(Schema.PARENT, Schema.CHILD));
        boolean parent = table.equals(Schema.PARENT);
        String row = " WHERE id = " + dice.below(12);
        String last = parent ? dice.oneOf("'a'", "DEFAULT", "NULL") : smallOrNull();
        String sql = dice.among(
                "constrained change",
                form(
                        "INSERT",
                        3,
                        () -> "INSERT INTO " + table + " VALUES "
                                + dice.commaList(
                                        1, 2, () -> "(" + dice.below(16) + ", " + smallOrNull() + ", " + last + ")")),
                form("UPDATE", 1, () -> "UPDATE " + table + " SET a2 = " + last + row),
                form("UPDATE of a foreign key", 1, () -> "UPDATE child SET a1 = " + smallOrNull() + row)
                        .onlyIf(!parent),
                form("DELETE", 2, () -> "DELETE FROM " + table + row));
        return Trial.change(sql, table);
    }

    private String smallOrNull() {
        return dice.oneIn(6) ? "NULL" : "" + dice.below(12);
    }

    private static Scope target(Table table) {
        return Scope.top(1).with(table.as("x"));
    }

    private String returning(Table table) {
        return dice.sometimes(4, "change", "RETURNING", () -> "RETURNING " + table.shownColumns());
    }

    /** Keeps deletions from emptying the tables. */
    private String few(Scope scope) {
        return "x.id % 5 = " + dice.below(5) + " AND (" + generator.conditions.of(scope) + ")";
    }

    private List<Term> someValueColumns(Table table) {
        return dice.someOf(table.columns().subList(1, table.columns().size()), 4);
    }

    private List<Term> keyAndSome(Table table) {
        return Scope.concat(table.columns().subList(0, 1), someValueColumns(table));
    }

    private String insertValues(Table table) {
        List<Term> columns = someValueColumns(table);
        return "INSERT INTO " + table + " (id, " + Term.commaList(columns) + ") VALUES "
                + dice.commaList(1, 3, () -> "(" + dice.between(-99, 99) + ", " + values(columns, Scope.top(0)) + ")");
    }

    private String values(List<Term> columns, Scope scope) {
        return Term.commaList(
                columns.stream().map(column -> value(column, scope)).toList());
    }

    private String value(Term column, Scope scope) {
        return dice.oneIn(10)
                ? dice.word("change", "DEFAULT")
                : generator.terms.of(column.type(), scope).sql();
    }

    /** A few rows whose first columns differ and are not NULL. */
    private Query source(List<Term> columns) {
        List<DataType> types = Query.typesOf(columns);
        Query rows = generator.queries.of(types, Scope.top(1));
        String sql = "SELECT DISTINCT ON (c0) * FROM " + rows.as(generator.alias())
                + " WHERE c0 BETWEEN -999 AND 999 ORDER BY " + Term.commaList(rows.columns("")) + " LIMIT 6";
        return new Query(sql, types, 6);
    }

    private String insertQuery(Table table) {
        List<Term> columns = keyAndSome(table);
        Query source = source(columns);
        return "INSERT INTO " + table + " (" + Term.commaList(columns) + ") SELECT c0 - " + dice.below(500) + ", "
                + Term.commaList(source.columns("").subList(1, columns.size())) + " FROM " + source.as("s");
    }

    private String insertByName(Table table) {
        List<String> items = someValueColumns(table).stream()
                .map(column -> generator.literals.orNull(column.type(), true) + " AS " + column)
                .toList();
        return "INSERT INTO " + table + " BY NAME SELECT " + Term.commaList(items) + ", " + dice.between(-99, 99)
                + " AS id";
    }

    private String upsert(Table table) {
        List<Term> columns = keyAndSome(table);
        String into = " INTO " + table + " AS x (" + Term.commaList(columns) + ") SELECT * FROM "
                + source(columns).as("s") + " WHERE true";
        Scope both =
                Scope.of(Scope.concat(table.qualified("x"), table.with(columns).qualified("excluded")));
        return dice.among(
                "change",
                form("OR IGNORE", 1, () -> "INSERT OR IGNORE" + into),
                form("OR REPLACE", 1, () -> "INSERT OR REPLACE" + into),
                form("DO NOTHING", 1, () -> "INSERT" + into + " ON CONFLICT DO NOTHING"),
                form(
                        "DO UPDATE",
                        3,
                        () -> "INSERT" + into + " ON CONFLICT (id) DO UPDATE" + set(table, both)
                                + (dice.oneIn(2) ? " WHERE " + generator.conditions.of(both) : "")));
    }

    private String set(Table table, Scope scope) {
        return " SET "
                + Term.commaList(someValueColumns(table).stream()
                        .map(column -> column + " = " + value(column, scope))
                        .toList());
    }

    private String update(Table table) {
        Scope scope = target(table);
        return "UPDATE " + table + " AS x" + set(table, scope) + " WHERE " + few(scope);
    }

    private String updateFrom(Table table) {
        Relation source = source(keyAndSome(table)).as("s");
        Scope scope = target(table).with(source).withoutSubqueries();
        return "UPDATE " + table + " AS x" + set(table, scope) + " FROM " + source + " WHERE x.id = s.c0";
    }

    private String deleteUsing(Table table) {
        Scope scope = target(table);
        Relation source = generator.sources.item(scope);
        return "DELETE FROM " + table + " AS x USING " + source + " WHERE "
                + generator.conditions.link(scope.columns(), source.columns()) + " AND " + few(scope.with(source));
    }

    private String merge(Table table) {
        List<Term> columns = keyAndSome(table);
        Relation source = source(columns).as("s");
        Scope old = Scope.of(table.qualified("x"));
        Scope both = old.with(source);
        String first = dice.sometimes(
                2,
                "MERGE",
                "conditional",
                () -> "WHEN MATCHED AND (" + generator.conditions.of(both) + ") THEN "
                        + dice.word("MERGE", "DELETE", "DO NOTHING"));
        String insert = dice.sometimes(
                2,
                "MERGE",
                "NOT MATCHED",
                () -> "WHEN NOT MATCHED THEN INSERT (" + Term.commaList(columns) + ") VALUES ("
                        + Term.commaList(source.columns()) + ")");
        String unmatched = dice.sometimes(
                3,
                "MERGE",
                "BY SOURCE",
                () -> "WHEN NOT MATCHED BY SOURCE AND " + few(old) + " THEN "
                        + (dice.oneIn(2) ? "DELETE" : "UPDATE" + set(table, old)));
        return "MERGE INTO " + table + " AS x USING " + source + " ON x.id = s.c0" + first + " WHEN MATCHED THEN UPDATE"
                + set(table, both) + insert + unmatched;
    }
}
