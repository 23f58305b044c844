package org.stoadb.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.BatchUpdateException;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLSyntaxErrorException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class StatementTest extends DriverTestBase {
    private static final String ENDLESS = "SELECT sum(i % 7) FROM range(1000000000000000) AS r (i)";

    @Test
    void severalStatementsGiveTheirResultsInTurn() throws SQLException {
        assertThat(statement.execute("CREATE TABLE t AS SELECT 1 AS a; SELECT a FROM t; DELETE FROM t;"))
                .isFalse();
        assertThat(statement.getUpdateCount()).isEqualTo(1);
        assertThat(statement.getMoreResults()).isTrue();
        assertThat(statement.getUpdateCount()).isEqualTo(-1);
        assertThat(lines(statement.getResultSet())).containsExactly("1");
        assertThat(statement.getMoreResults()).isFalse();
        assertThat(statement.getUpdateCount()).isEqualTo(1);
        assertThat(statement.getMoreResults()).isFalse();
        assertThat(statement.getUpdateCount()).isEqualTo(-1);
    }

    @Test
    void theWrongMethodRunsNothing() throws SQLException {
        statement.execute("CREATE TABLE t (a INTEGER)");

        assertFails("07005", () -> statement.executeQuery("INSERT INTO t VALUES (1)"));
        assertFails("07003", () -> statement.executeUpdate("INSERT INTO t VALUES (1) RETURNING a"));
        assertThat(query("SELECT a FROM t")).isEmpty();
    }

    @Test
    void errorsHaveTheirSubclass() {
        assertThat((Throwable) assertFails("42601", () -> statement.execute("SELEC 1")))
                .isInstanceOf(SQLSyntaxErrorException.class);
        assertThat((Throwable) assertFails("22012", () -> statement.execute("SELECT 1 / 0")))
                .isInstanceOf(SQLDataException.class);
        assertFails("54000", () -> statement.execute("SELECT " + "(".repeat(100_000) + "1" + ")".repeat(100_000)));
    }

    @Test
    void aStreamingResultKeepsItsRowsWhileTheTableChanges() throws SQLException {
        statement.execute("CREATE TABLE t AS SELECT i FROM range(300000) AS r (i)");
        ResultSet rows = row("SELECT i FROM t");
        statement.execute("UPDATE t SET i = -1; DROP TABLE t");

        long expected = 1;
        while (rows.next() && rows.getLong(1) == expected) {
            expected++;
        }
        assertThat(expected).isEqualTo(300_000);
    }

    @Test
    void anErrorInALaterRowIsNotTakenForTheEnd() throws SQLException {
        ResultSet rows = row("SELECT 1 / (i - 50000) FROM range(100000) AS r (i)");

        assertFails("22012", () -> {
            while (rows.next()) {}
        });
        assertFails("22012", rows::next);
    }

    @Test
    void maxRowsEndsAnEndlessQuery() throws SQLException {
        statement.setMaxRows(3);

        assertThat(lines(statement.executeQuery("SELECT * FROM range(1000000000000000)")))
                .containsExactly("0", "1", "2");
    }

    @Test
    void aTimeoutFailsOnlyThatStatement() throws SQLException {
        statement.setQueryTimeout(1);

        assertThat((Throwable) assertFails("57014", () -> statement.execute(ENDLESS)))
                .isInstanceOf(SQLTimeoutException.class);
        assertThat(lines(statement.executeQuery("SELECT 1"))).containsExactly("1");
    }

    @Test
    void anotherThreadCancelsAChange() throws Exception {
        CompletableFuture<SQLException> running = CompletableFuture.supplyAsync(
                () -> assertFails("57014", () -> statement.execute("CREATE TABLE t AS " + ENDLESS)));
        while (!running.isDone()) {
            statement.cancel();
            Thread.sleep(10);
        }

        assertThat((Throwable) running.get()).isNotInstanceOf(SQLTimeoutException.class);
        assertThat(query("SHOW TABLES")).isEmpty();
    }

    @Test
    void aBatchOfTextsStopsAtItsFirstFailure() throws SQLException {
        for (String sql : List.of(
                "CREATE TABLE t (a INTEGER)", "INSERT INTO t VALUES (1), (2)", "DROP TABLE u", "DROP TABLE t")) {
            statement.addBatch(sql);
        }

        BatchUpdateException failure = (BatchUpdateException) assertFails("42P01", statement::executeBatch);
        assertThat(failure.getUpdateCounts()).containsExactly(0, 2);
        assertThat(statement.executeBatch()).isEmpty();
    }

    @Test
    void generatedKeys() throws SQLException {
        statement.execute("CREATE TABLE t (id BIGINT GENERATED ALWAYS AS IDENTITY, name VARCHAR)");

        assertThat(statement.executeUpdate("INSERT INTO t (name) VALUES ('a'), ('b')", Statement.RETURN_GENERATED_KEYS))
                .isEqualTo(2);
        assertThat(lines(statement.getGeneratedKeys())).containsExactly("1", "2");
        statement.execute("INSERT INTO t (name) SELECT 'c'", new String[] {"NAME", "id"});
        assertThat(lines(statement.getGeneratedKeys())).containsExactly("c 3");
        statement.execute("DELETE FROM t", Statement.RETURN_GENERATED_KEYS);
        assertThat(lines(statement.getGeneratedKeys())).isEmpty();
    }

    @Test
    void closeOnCompletion() throws SQLException {
        statement.closeOnCompletion();
        ResultSet first = statement.executeQuery("SELECT 1");
        ResultSet second = statement.executeQuery("SELECT 2");
        assertThat(first.isClosed()).isTrue();
        assertThat(statement.isClosed()).isFalse();

        second.close();
        assertThat(statement.isClosed()).isTrue();
    }

    @Test
    void onlyExplainAnalyzeRuns() throws SQLException {
        statement.execute("CREATE TABLE t AS SELECT i FROM range(1000) AS r (i)");

        assertThat(query("EXPLAIN DELETE FROM t WHERE i < 10"))
                .anyMatch(line -> line.contains("Scan t"))
                .noneMatch(line -> line.contains(" ms"));
        assertThat(query("EXPLAIN ANALYZE DELETE FROM t WHERE i < 10")).anyMatch(line -> line.contains("(10 rows"));
        assertThat(query("SELECT count(*) FROM t")).containsExactly("990");
    }
}
