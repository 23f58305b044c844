package org.stoadb.tests.generator;

import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import org.stoadb.bench.Answer;

/** What a statement gave: rows, among which a count of changed rows counts, or else an error. */
record Outcome(Answer answer, SQLException error) {
    private static final int TIMEOUT_SECONDS = 120;

    static Outcome of(Connection connection, String sql) {
        try (Statement statement = connection.createStatement()) {
            statement.setQueryTimeout(TIMEOUT_SECONDS);
            return new Outcome(
                    statement.execute(sql)
                            ? Answer.of(statement.getResultSet())
                            : new Answer(List.of(List.of(new BigDecimal(statement.getUpdateCount())))),
                    null);
        } catch (SQLException e) {
            return new Outcome(null, e);
        }
    }

    boolean failed() {
        return error != null;
    }

    Optional<String> differenceFrom(Outcome expected, boolean ordered) {
        if (failed() || expected.failed()) {
            return Optional.of("Stoa: " + this + "\nDuckDB: " + expected);
        }
        return ordered
                ? answer.differenceFrom(expected.answer)
                : answer.sorted().differenceFrom(expected.answer.sorted());
    }

    @Override
    public String toString() {
        return failed()
                ? error.getSQLState() + " "
                        + error.getMessage().lines().findFirst().orElse("")
                : answer.rows().size() + " rows";
    }
}
