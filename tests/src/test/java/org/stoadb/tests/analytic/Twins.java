package org.stoadb.tests.analytic;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.stoadb.bench.Answer;
import org.stoadb.bench.DuckDb;
import org.stoadb.tests.Configuration;

/** Stoa and DuckDB with the same random tables, and the dice from which a test makes its queries. */
final class Twins implements AutoCloseable {
    private final long seed;
    private final Random random;
    private final Connection stoa;
    private final Connection duckDb;
    private final List<String> differences = new ArrayList<>();

    Twins(long seed) throws SQLException {
        List<Configuration> configurations = Configuration.all();
        this.seed = seed;
        this.random = new Random(seed);
        this.stoa = configurations.get((int) (seed % configurations.size())).connectInMemory();
        this.duckDb = DuckDb.connect("");
    }

    /** A few seeds, or as many as {@code -Danalytic.seeds} says. */
    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("analytic.seeds", 4));
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    String oneOf(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** A table with a unique {@code id}, a group {@code g} that is mostly 0, and a column of each form with ties. */
    void createTable(String name, int rowCount) throws SQLException {
        String rows = IntStream.range(0, rowCount).mapToObj(this::row).collect(joining(", "));
        for (Connection connection : List.of(stoa, duckDb)) {
            try (Statement statement = connection.createStatement()) {
                statement.execute("CREATE TABLE " + name + " (id INTEGER, g INTEGER, n INTEGER, x DOUBLE,"
                        + " price DECIMAL(9,2), wide DECIMAL(30,1), s VARCHAR, d DATE, b BOOLEAN)");
                statement.execute("INSERT INTO " + name + " VALUES " + rows);
            }
        }
    }

    private String row(int id) {
        List<Object> values = List.of(
                random.nextBoolean() ? 0 : below(12),
                below(60) - 20,
                (below(400) - 100) / 4.0,
                below(90) + "." + below(10) + "0",
                oneOf("", "-", "70000000000000000000") + (1 + below(30)) + ".0",
                "'" + oneOf("", "a", "é", "longer than a word ") + below(9) + "'",
                "DATE '" + LocalDate.of(2024, 1, 15).plusDays(below(90)) + "'",
                random.nextBoolean());
        return values.stream()
                .map(value -> below(10) == 0 ? "NULL" : value.toString())
                .collect(joining(", ", "(" + id + ", ", ")"));
    }

    /** Compares the rows in any order. Differences fail the test on {@link #close}, so that it shows them all. */
    void compare(String sql) {
        try {
            Answer expected = Answer.of(duckDb, sql).sorted();
            Answer.of(stoa, sql).sorted().differenceFrom(expected).ifPresent(text -> note(sql, text));
        } catch (SQLException e) {
            note(sql, e.toString());
        }
    }

    private void note(String sql, String difference) {
        differences.add("\nseed " + seed + ": " + sql + "\n  " + difference);
    }

    @Override
    public void close() throws SQLException {
        stoa.close();
        duckDb.close();
        assertThat(differences).isEmpty();
    }
}
