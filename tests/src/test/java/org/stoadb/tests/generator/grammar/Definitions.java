package org.stoadb.tests.generator.grammar;

import static org.stoadb.tests.generator.grammar.Dice.form;

import java.util.List;
import org.stoadb.type.DataType;

/** Statements that define, alter and drop things, and transactions. */
final class Definitions {
    private final Generator generator;
    private final Dice dice;

    Definitions(Generator generator, Dice dice) {
        this.generator = generator;
        this.dice = dice;
    }

    Trial any() {
        Schema schema = generator.schema;
        Table table = dice.oneOf(schema.tables());
        Term column = dice.oneOf(table.columns().subList(1, table.columns().size()));
        // Views are kept as text, and would stop working.
        boolean free = schema.views().isEmpty();
        return dice.among(
                "definition",
                form("CREATE TABLE AS", 3, this::createTableAs),
                form("CREATE VIEW", 2, this::createView),
                form(
                                "DROP VIEW",
                                4,
                                () -> drop(
                                        "VIEW",
                                        schema.views().get(schema.views().size() - 1)))
                        .onlyIf(!free),
                form("DROP TABLE", 1, () -> drop("TABLE", table))
                        .onlyIf(free && schema.tables().size() > 3),
                form("ADD COLUMN", 2, () -> addColumn(table)),
                form("DROP COLUMN", 2, () -> alter(table, "DROP COLUMN " + column, replaced(table, column, List.of())))
                        .onlyIf(free && table.columns().size() > 3),
                form("RENAME COLUMN", 1, () -> renameColumn(table, column)).onlyIf(free),
                form("RENAME TO", 1, () -> rename(table))
                        .onlyIf(free && !table.name().contains(".")),
                form("ALTER TYPE", 2, () -> alterType(table, column)).onlyIf(free),
                form(
                        "SET DEFAULT",
                        1,
                        () -> alter(
                                table,
                                "ALTER " + column + " SET DEFAULT " + generator.literals.of(column.type()),
                                table)),
                form("SET NOT NULL", 1, () -> alter(table, "ALTER " + column + " SET NOT NULL", table)),
                form("DROP NOT NULL", 1, () -> alter(table, "ALTER " + column + " DROP NOT NULL", table)),
                // DuckDB goes on enforcing a temporary table's dropped index; tables with a schema are not temporary.
                form("CREATE INDEX", 8, () -> index(table)).onlyIf(table.name().contains(".")),
                form("COMMENT ON", 1, () -> comment(table, column)),
                form("transaction", 3, this::transaction));
    }

    private Trial createTableAs() {
        Query rows = generator.queries.of(
                Scope.concat(List.of(DataType.INTEGER), dice.several(2, 4, () -> Types.any(dice))), Scope.top(1));
        List<Term> columns = Scope.concat(
                List.of(new Term("id", DataType.INTEGER)),
                rows.columns("").subList(1, rows.types().size()));
        Table table = new Table(generator.schema.newName("t"), columns, Math.min(30, rows.rows()), false);
        return Trial.definition(
                "CREATE " + dice.oneOf("TABLE ", "OR REPLACE TABLE ", "TABLE IF NOT EXISTS ") + table
                        + " AS SELECT c0 AS id, * EXCLUDE (c0) FROM " + rows.as("s") + " ORDER BY ALL LIMIT 30",
                () -> generator.schema.put(table),
                table.contents());
    }

    /** The view is temporary, since its tables may be. */
    private Trial createView() {
        Query query = generator.queries.any(new Scope(List.of(), List.of(), 20, 1));
        Table view = Table.of(generator.schema.newName("v"), query);
        return Trial.definition("CREATE TEMP VIEW " + view + " AS " + query, () -> generator.schema.putView(view));
    }

    private Trial drop(String kind, Table table) {
        return Trial.definition(
                "DROP " + kind + dice.oneOf(" ", " IF EXISTS ") + table + dice.oneOf("", " CASCADE"),
                () -> generator.schema.remove(table));
    }

    private Trial alter(Table table, String action, Table altered) {
        return Trial.definition(
                "ALTER TABLE " + table + " " + action,
                () -> {
                    generator.schema.remove(table);
                    generator.schema.put(altered);
                },
                altered.contents());
    }

    private static Table replaced(Table table, Term column, List<Term> replacement) {
        return table.with(table.columns().stream()
                .flatMap(other -> (other.equals(column) ? replacement : List.of(other)).stream())
                .toList());
    }

    private Trial addColumn(Table table) {
        Term column = new Term(generator.schema.newName("b"), Types.any(dice));
        String value = dice.oneIn(2) ? " DEFAULT " + generator.literals.of(column.type()) : "";
        return alter(
                table,
                "ADD COLUMN " + column + " " + column.type() + value,
                table.with(Scope.concat(table.columns(), List.of(column))));
    }

    private Trial renameColumn(Table table, Term column) {
        Term renamed = new Term(generator.schema.newName("b"), column.type());
        return alter(table, "RENAME COLUMN " + column + " TO " + renamed, replaced(table, column, List.of(renamed)));
    }

    private Trial rename(Table table) {
        Table renamed = new Table(generator.schema.newName("t"), table.columns(), table.rows(), table.keyed());
        return alter(table, "RENAME TO " + renamed, renamed);
    }

    /** The default goes first, since it may not suit the new type. */
    private Trial alterType(Table table, Term column) {
        Term changed = new Term(column.sql(), Types.any(dice));
        generator.plan(() -> alter(
                table,
                "ALTER " + column + " TYPE " + changed.type() + " USING "
                        + generator.terms.of(changed.type(), Scope.of(table.columns())),
                replaced(table, column, List.of(changed))));
        return alter(table, "ALTER " + column + " DROP DEFAULT", table);
    }

    /** DuckDB cannot alter a table that has an index, so the index lasts only for an insert. */
    private Trial index(Table table) {
        String name = generator.schema.newName("i");

        generator.plan(() -> Trial.change("INSERT INTO " + table + " (id) VALUES (" + dice.below(60) + ")", table));
        generator.plan(() -> Trial.definition("DROP INDEX IF EXISTS other." + name, () -> {}));
        return Trial.definition(
                "CREATE " + dice.word("definition", "INDEX", "UNIQUE INDEX") + " " + name + " ON " + table + " (id)",
                () -> {});
    }

    private Trial comment(Table table, Term column) {
        String name = table.name().replace("other.", "");
        return Trial.definition(
                "COMMENT ON COLUMN " + table + "." + column + " IS " + generator.literals.of(DataType.VARCHAR),
                () -> {},
                "SELECT column_name, ordinal_position, is_nullable, nullif(column_comment, '')"
                        + " FROM information_schema.columns WHERE table_name = '" + name + "'");
    }

    /** Its statements cannot fail, since DuckDB would then abandon the transaction. */
    private Trial transaction() {
        Table table = dice.oneOf(generator.schema.tables());
        generator.plan(() -> Trial.change("DELETE FROM " + table + " WHERE id % 7 = " + dice.below(7), table));
        generator.plan(
                () -> Trial.change("UPDATE " + table + " SET id = id + 7777777 WHERE id = " + dice.below(9), table));
        generator.plan(
                () -> Trial.definition(dice.word("definition", "COMMIT", "ROLLBACK"), () -> {}, table.contents()));
        return Trial.definition("BEGIN", () -> {});
    }
}
