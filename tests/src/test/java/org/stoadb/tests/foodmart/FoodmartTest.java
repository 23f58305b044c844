package org.stoadb.tests.foodmart;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.stoadb.bench.Answer;
import org.stoadb.bench.DuckDb;
import org.stoadb.error.SqlState;
import org.stoadb.tests.foodmart.Foodmart.Query;

/** The queries that the Mondrian OLAP server sends to its Foodmart database give their recorded rows, or DuckDB's. */
@Tag("long")
class FoodmartTest {
    private enum Verdict {
        RECORDED_ROWS,
        DUCKDB_ROWS,
        DUCKDB_ROWS_WITH_TIES_BROKEN,
        /** Some queries read tables of Mondrian's own tests, which the published database lacks. */
        TABLE_MISSING_IN_BOTH,
        WRONG
    }

    @Test
    void answersEveryQuery() throws IOException, SQLException {
        List<Query> queries = Foodmart.queries();
        Map<Verdict, List<Integer>> ids = new EnumMap<>(Verdict.class);
        try (Connection stoa = DriverManager.getConnection("jdbc:stoa::memory:");
                Connection duckDb = DuckDb.connect("")) {
            List<String> script = Foodmart.script();
            load(script, stoa);
            load(script, duckDb);
            for (Query query : queries) {
                ids.computeIfAbsent(judge(query, stoa, duckDb), verdict -> new ArrayList<>())
                        .add(query.id());
            }
        }
        ids.forEach((verdict, some) -> System.out.printf("%s: %,d queries%n", verdict, some.size()));

        assertThat(queries).hasSize(6_761);
        assertThat(ids.get(Verdict.WRONG)).as("ids of queries with wrong rows").isNull();
        assertThat(ids.get(Verdict.TABLE_MISSING_IN_BOTH)).hasSize(29);
    }

    private static void load(List<String> script, Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            for (String sql : script) {
                statement.execute(sql);
            }
        }
    }

    private static Verdict judge(Query query, Connection stoa, Connection duckDb) throws SQLException {
        Answer actual;
        try {
            actual = Answer.of(stoa, query.sql());
        } catch (SQLException e) {
            assertThat(e.getSQLState())
                    .as("query %d: %s", query.id(), e.getMessage())
                    .isEqualTo(SqlState.UNKNOWN_TABLE.code());
            assertThatThrownBy(() -> Answer.of(duckDb, query.sql())).hasMessageContaining("does not exist");
            return Verdict.TABLE_MISSING_IN_BOTH;
        }
        if (agree(query, actual, query.recorded())) {
            return Verdict.RECORDED_ROWS;
        }
        Answer expected = Answer.of(duckDb, query.sql());
        if (agree(query, actual, expected)) {
            return Verdict.DUCKDB_ROWS;
        }
        if (actual.sorted().differenceFrom(expected.sorted()).isPresent()) {
            return Verdict.WRONG;
        }
        // Only the order differs, which is allowed among rows that tie. ORDER BY is always the last clause.
        String untied = IntStream.rangeClosed(1, actual.rows().get(0).size())
                .mapToObj(position -> ", " + position)
                .collect(joining("", query.sql(), ""));
        return agree(query, Answer.of(stoa, untied), Answer.of(duckDb, untied))
                ? Verdict.DUCKDB_ROWS_WITH_TIES_BROKEN
                : Verdict.WRONG;
    }

    private static boolean agree(Query query, Answer actual, Answer expected) {
        return query.sql().contains(" order by ")
                ? actual.differenceFrom(expected).isEmpty()
                : actual.sorted().differenceFrom(expected.sorted()).isEmpty();
    }
}
