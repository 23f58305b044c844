package org.stoadb.shell;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ShellTest {
    private static final String TWO_ROWS = "SELECT * FROM (VALUES (1, '東京'), (200, e'a<\\n')) t(n, place)";

    @Test
    void dumpRestoresEveryTypeAndTheOrderOfDependencies() {
        String definitions = """
                CREATE SCHEMA side;
                CREATE TABLE z (id INTEGER PRIMARY KEY);
                CREATE TABLE side."a b" (id INTEGER REFERENCES z, b BOOLEAN, r REAL, d DOUBLE, n DECIMAL(38,10), s VARCHAR,
                  x BLOB, day DATE, t TIME, ts TIMESTAMP, tz TIMESTAMPTZ, i INTERVAL, u UUID, l DOUBLE[],
                  st STRUCT(a DATE, b VARCHAR), m MAP(VARCHAR, INTEGER));
                CREATE VIEW y AS SELECT * FROM side."a b";
                CREATE VIEW x AS SELECT * FROM y;
                INSERT INTO z VALUES (1);
                INSERT INTO side."a b" VALUES (1, true, 0.1, 0.30000000000000004, 1234567890123456789012345.0123456789,
                  e'it''s;\\r\\n.exit\\n', X'00FF', '2024-02-29', '01:02:03.000004', '1969-12-31 23:59:59.999999',
                  '2024-06-01 12:00:00+02', INTERVAL '1 month 2 days 3 seconds', '123e4567-e89b-12d3-a456-426614174000',
                  [1e300, NULL], {'a': DATE '2024-01-01', 'b': 'x'}, MAP {'k': 1});
                INSERT INTO side."a b" (d, r) VALUES ('nan', '-inf');
                """;
        String query = "SELECT * FROM x;";
        ShellRun original = ShellRun.of(definitions + query, "-json");
        ShellRun restored = ShellRun.of(ShellRun.of(definitions + ".dump").out() + query, "-json");

        assertThat(original.out()).as(original.errors()).contains("0.30000000000000004");
        assertThat(restored).isEqualTo(original);
    }

    @Test
    void alignsWideCharactersAndEscapesControls() {
        assertThat(ShellRun.of(TWO_ROWS, "-box").out()).isEqualTo("""
                ┌─────┬───────┐
                │  n  │ place │
                ├─────┼───────┤
                │ 1   │ 東京  │
                │ 200 │ a<\\n  │
                └─────┴───────┘
                """);
    }

    @Test
    void keepsValuesTextInMarkup() {
        assertThat(ShellRun.of(TWO_ROWS, "-html").out()).contains("<TD>a&lt;\n</TD>");
        assertThat(ShellRun.of(TWO_ROWS, "-markdown").out()).contains("| a\\<<br> |");
    }

    @Test
    void goesOnAfterErrorsOnlyWhenTold() {
        ShellRun run = ShellRun.of(".bail off\nSELECT nothing;\n.nonsense\nSELECT 2;");
        assertThat(run.out()).isEqualTo("2\n");
        assertThat(run.errors()).contains("line 2", "line 3");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void exitsWithTheGivenStatus() {
        assertThat(ShellRun.of(".exit 7\nSELECT 1;")).isEqualTo(new ShellRun(7, "", ""));
        assertThat(ShellRun.of("", "-nonsense").status()).isEqualTo(2);
    }

    @Test
    void namesTheBadLineOfAStream() {
        ShellRun run = ShellRun.of(
                "n\n" + "1\n".repeat(300_000) + "x\n",
                "-cmd",
                "CREATE TABLE t (n INTEGER)",
                ":memory:",
                ".import /dev/stdin t");
        assertThat(run.errors()).contains("/dev/stdin, line 300002", "'x'", "\"n\"");
    }

    @Test
    void importTakesTypesAndNullSpellings() {
        ShellRun run = ShellRun.of(
                "zip,n\n1234,-\n5678,?\n",
                "-quote",
                ":memory:",
                ".import --type zip VARCHAR --nullstr - --nullstr ? - t",
                "SELECT * FROM t");
        assertThat(run.out()).as(run.errors()).isEqualTo("'1234',NULL\n'5678',NULL\n");
    }
}
