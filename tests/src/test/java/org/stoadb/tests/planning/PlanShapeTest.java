package org.stoadb.tests.planning;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Checks the choices that change no answer, and so escape the SQL logic files. */
class PlanShapeTest {
    private static Connection connection;

    @BeforeAll
    static void createTables() throws SQLException {
        connection = DriverManager.getConnection("jdbc:stoa::memory:");
        try (Statement statement = connection.createStatement()) {
            statement.execute(
                    "CREATE TABLE shop AS SELECT i AS shop, i % 10 AS city, 'n' || i AS name FROM range(500) t(i)");
            statement.execute("CREATE TABLE buyer AS SELECT i AS buyer, i % 10 AS city FROM range(2000) t(i)");
            statement.execute(
                    "CREATE TABLE sale AS SELECT i % 500 AS shop, i % 1999 AS buyer, i % 97 AS amount FROM range(50000) t(i)");
        }
    }

    @AfterAll
    static void close() throws SQLException {
        connection.close();
    }

    @Test
    void correlatedAggregateAddsNoScan() throws SQLException {
        List<String> plan = explain(
                "SELECT name FROM shop s WHERE city = 3 AND 40 < (SELECT avg(amount) FROM sale WHERE shop = s.shop)");
        assertThat(nodes(plan, "Scan")).hasSize(2).last().asString().contains("shop");
        assertThat(nodes(plan, "Join")).singleElement().asString().startsWith("Join INNER");
    }

    @Test
    void smallOuterSideOfExistsIsBuilt() throws SQLException {
        List<String> plan = explain(
                "SELECT name FROM shop s WHERE city = 3 AND NOT EXISTS (SELECT 1 FROM sale WHERE shop = s.shop)");
        assertThat(nodes(plan, "Join")).singleElement().asString().startsWith("Join RIGHT_ANTI");
    }

    @Test
    void keyIsDrawnOutOfAlternativesAndEachTableIsFiltered() throws SQLException {
        List<String> plan =
                explain("SELECT name FROM sale, shop s WHERE (sale.shop = s.shop AND city = 1 AND amount = 71)"
                        + " OR (sale.shop = s.shop AND city = 2 AND amount = 72)");
        assertThat(nodes(plan, "Join")).singleElement().asString().startsWith("Join INNER on");
        assertThat(nodes(plan, "Scan"))
                .satisfiesExactly(
                        sale -> assertThat(sale).contains("IN (71, 72)"),
                        shop -> assertThat(shop).contains("IN (1, 2)"));
    }

    @Test
    void constantReachesEveryEqualColumn() throws SQLException {
        List<String> plan = explain("SELECT name FROM shop s LEFT JOIN sale ON sale.shop = s.shop WHERE s.shop = 77");
        assertThat(nodes(plan, "Scan")).hasSize(2).allMatch(scan -> scan.contains("77"));
    }

    @Test
    void largeSideIsGroupedBeforeTheJoin() throws SQLException {
        List<String> plan = explain("SELECT name, count(amount) FROM shop LEFT JOIN sale USING (shop) GROUP BY name");
        assertThat(nodes(plan, "Aggregate")).hasSize(2);
    }

    @Test
    void withItemIsSharedOnlyIfUsedTwice() throws SQLException {
        String with = "WITH t AS (SELECT shop, sum(amount) AS total FROM sale GROUP BY shop) SELECT shop FROM t";
        assertThat(nodes(explain(with), "Shared")).isEmpty();
        assertThat(nodes(explain(with + " WHERE total = (SELECT max(total) FROM t)"), "Shared"))
                .hasSize(2);
    }

    @Test
    void inequalitiesAreSearched() throws SQLException {
        assertThat(nodes(explain("SELECT name FROM shop, buyer WHERE buyer BETWEEN shop AND shop + 2"), "RangeJoin"))
                .hasSize(1);
    }

    @Test
    void chainLongerThanOneRegionNeedsNoCrossProduct() throws SQLException {
        StringBuilder query = new StringBuilder("SELECT count(*) FROM shop t0");
        for (int i = 1; i < 80; i++) {
            query.append(" JOIN shop t%d ON t%d.shop = t%d.shop".formatted(i, i, i - 1));
        }
        assertThat(nodes(explain(query.toString()), "Join")).hasSize(79).allMatch(join -> join.contains(" on "));
    }

    private static List<String> nodes(List<String> plan, String name) {
        return plan.stream().filter(line -> line.startsWith(name)).toList();
    }

    private static List<String> explain(String query) throws SQLException {
        List<String> lines = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery("EXPLAIN " + query)) {
            while (rows.next()) {
                rows.getString(1).lines().forEach(line -> lines.add(line.strip()));
            }
        }
        return lines;
    }
}
