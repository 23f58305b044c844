package org.stoadb.bench;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Optional;

/**
 * The times of one query on both databases, in milliseconds, from sending its text to reading its last value.
 *
 * @param hot the median of the runs after the first
 * @param difference how Stoa's answer differed from DuckDB's, if it did in any run
 */
public record QueryRace(Comparison first, Comparison hot, Optional<String> difference) {
    /** The databases take turns, so that a change in the machine's speed meets both. */
    public static QueryRace run(Connection stoa, Connection duckDb, String sql, int hotRuns) throws SQLException {
        double[] stoaMillis = new double[1 + hotRuns];
        double[] duckDbMillis = new double[1 + hotRuns];
        Optional<String> difference = Optional.empty();
        for (int run = 0; run <= hotRuns; run++) {
            Answer actual = time(stoa, sql, stoaMillis, run);
            Answer expected = time(duckDb, sql, duckDbMillis, run);
            difference = difference.or(() -> actual.differenceFrom(expected));
        }
        return new QueryRace(
                new Comparison(stoaMillis[0], duckDbMillis[0]),
                new Comparison(medianAfterFirst(stoaMillis), medianAfterFirst(duckDbMillis)),
                difference);
    }

    private static Answer time(Connection connection, String sql, double[] millis, int run) throws SQLException {
        long start = System.nanoTime();
        Answer answer = Answer.of(connection, sql);
        millis[run] = (System.nanoTime() - start) / 1e6;
        return answer;
    }

    private static double medianAfterFirst(double[] millis) {
        double[] sorted = Arrays.stream(millis).skip(1).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
