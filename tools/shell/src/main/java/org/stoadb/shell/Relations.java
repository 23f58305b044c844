package org.stoadb.shell;

import java.util.ArrayList;
import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.cast.JavaValues;
import org.stoadb.engine.schema.Names;
import org.stoadb.shell.print.Mode;
import org.stoadb.shell.print.Style;
import org.stoadb.sql.Cancellation;
import org.stoadb.sql.Result;

/** The tables and views whose names are like a pattern, for .tables, .schema and .dump. */
final class Relations {
    private static final String QUERY = """
            SELECT table_schema, table_name, table_type, create_statement FROM information_schema.tables
            WHERE table_schema <> 'information_schema' AND table_name ILIKE ?""";

    private final Shell shell;
    private final List<Relation> relations = new ArrayList<>();

    private record Relation(String schema, String name, String type, String definition) {
        String sql() {
            return (schema.equals("main") ? "" : Names.quote(schema) + ".") + Names.quote(name);
        }
    }

    Relations(Shell shell, String pattern) {
        this.shell = shell;
        try (Result result =
                shell.session().prepare(QUERY).execute(List.of(JavaValues.literal(pattern)), new Cancellation())) {
            for (Batch batch; (batch = result.next()) != null; ) {
                for (int row = 0; row < batch.rowCount(); row++) {
                    relations.add(new Relation(
                            text(batch, 0, row), text(batch, 1, row), text(batch, 2, row), text(batch, 3, row)));
                }
            }
        }
    }

    /** A name in quotes, unless it plainly needs none. */
    static String nameAsSql(String name) {
        return name.matches("[A-Za-z_]\\w*") && !name.equals("table") ? name : Names.quote(name);
    }

    void printNames() {
        relations.stream()
                .map(relation -> (relation.schema().equals("main") ? "" : relation.schema() + ".") + relation.name())
                .sorted()
                .forEach(shell.output()::printLine);
    }

    void printDefinitions() {
        relations.forEach(this::printDefinition);
    }

    void dump() {
        boolean ownTransaction = !shell.session().inTransaction();
        if (ownTransaction) {
            shell.session().execute("BEGIN").close();
        }
        try {
            printDump();
        } finally {
            if (ownTransaction) {
                shell.session().rollback();
            }
        }
    }

    private void printDump() {
        List<Relation> stored = relations.stream()
                .filter(relation -> !relation.schema().equals("temp"))
                .toList();
        shell.output().printLine("BEGIN TRANSACTION;");
        stored.stream()
                .map(Relation::schema)
                .filter(schema -> !schema.equals("main"))
                .distinct()
                .forEach(
                        schema -> shell.output().printLine("CREATE SCHEMA IF NOT EXISTS " + Names.quote(schema) + ";"));
        for (Relation relation : stored) {
            printDefinition(relation);
            if (!relation.type().equals("VIEW")) {
                printRows(relation);
            }
        }
        shell.output().printLine("COMMIT;");
    }

    private void printDefinition(Relation relation) {
        shell.output().printLine(relation.definition().replaceFirst(";?\\s*\\z", ";"));
    }

    private void printRows(Relation table) {
        Style inserts = new Style();
        inserts.setMode(Mode.INSERT);
        inserts.setTableSql(table.sql());
        try (Result rows = shell.session().execute("SELECT * FROM " + table.sql())) {
            inserts.print(rows, shell.session().timeZone(), shell.output()::write);
        }
    }

    private static String text(Batch batch, int column, int row) {
        return String.valueOf(batch.column(column).value(row));
    }
}
