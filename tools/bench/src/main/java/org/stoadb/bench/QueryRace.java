package org.stoadb.bench;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Optional;

/**
 * The times of one query on both databases, in milliseconds, from sending its text to reading its last value.
 *
 * @param millis the median of the runs
 * @param difference how Stoa's answer differed from DuckDB's, if it did in any run
 */
public record QueryRace(Comparison millis, Optional<String> difference) {
    /** The databases take turns, so that a change in the machine's speed meets both. */
    public static QueryRace run(Connection stoa, Connection duckDb, String sql, int runs) throws SQLException {
        double[] stoaMillis = new double[runs];
        double[] duckDbMillis = new double[runs];
        Optional<String> difference = Optional.empty();
        for (int run = 0; run < runs; run++) {
            Answer actual = time(stoa, sql, stoaMillis, run);
            Answer expected = time(duckDb, sql, duckDbMillis, run);
            difference = difference.or(() -> actual.differenceFrom(expected));
        }
        return new QueryRace(new Comparison(median(stoaMillis), median(duckDbMillis)), difference);
    }

    private static Answer time(Connection connection, String sql, double[] millis, int run) throws SQLException {
        long start = System.nanoTime();
        Answer answer = Answer.of(connection, sql);
        millis[run] = (System.nanoTime() - start) / 1e6;
        return answer;
    }

    private static double median(double[] millis) {
        double[] sorted = Arrays.stream(millis).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
