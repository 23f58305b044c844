package org.stoadb.tests.logic;

import static java.util.stream.Collectors.joining;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One statement of a SQL logic file, and what it must do.
 *
 * @param skippedIn the configurations in which it does not run
 */
record LogicRecord(int line, String sql, Expectation expectation, Set<String> skippedIn) {
    interface Expectation {
        /** Runs the statement, and returns what is wrong with its outcome. */
        Optional<String> check(Statement statement, String sql) throws SQLException;
    }

    record Succeeds() implements Expectation {
        @Override
        public Optional<String> check(Statement statement, String sql) throws SQLException {
            runToEnd(statement, sql);
            return Optional.empty();
        }
    }

    record Changes(long rowCount) implements Expectation {
        @Override
        public Optional<String> check(Statement statement, String sql) throws SQLException {
            long changed = statement.executeLargeUpdate(sql);
            return changed == rowCount
                    ? Optional.empty()
                    : Optional.of("changed " + changed + " rows, not " + rowCount);
        }
    }

    record Fails(String state, String messagePart) implements Expectation {
        @Override
        public Optional<String> check(Statement statement, String sql) {
            String expected = "expected the error " + state + " " + messagePart;
            try {
                runToEnd(statement, sql);
                return Optional.of(expected + ", but it succeeded");
            } catch (SQLException e) {
                return state.equals(e.getSQLState()) && e.getMessage().contains(messagePart)
                        ? Optional.empty()
                        : Optional.of(expected + "\n but got " + e.getSQLState() + " " + e.getMessage());
            }
        }
    }

    record Gives(List<String> rows, boolean inAnyOrder) implements Expectation {
        private static final int MAX_ROWS_SHOWN = 30;

        @Override
        public Optional<String> check(Statement statement, String sql) throws SQLException {
            List<String> actual = arranged(readRows(statement.executeQuery(sql)));
            List<String> expected = arranged(rows);
            return actual.equals(expected)
                    ? Optional.empty()
                    : Optional.of("expected " + show(expected) + "but got " + show(actual));
        }

        private List<String> arranged(List<String> lines) {
            return inAnyOrder ? lines.stream().sorted().toList() : lines;
        }

        private static String show(List<String> lines) {
            return lines.size() + " rows:\n"
                    + lines.stream()
                            .limit(MAX_ROWS_SHOWN)
                            .map(line -> "  " + line + "\n")
                            .collect(joining());
        }
    }

    /** Results stream, so an error may come only when its row is read. */
    private static void runToEnd(Statement statement, String sql) throws SQLException {
        if (statement.execute(sql)) {
            readRows(statement.getResultSet());
        }
    }

    private static List<String> readRows(ResultSet result) throws SQLException {
        try (result) {
            List<String> rows = new ArrayList<>();
            int width = result.getMetaData().getColumnCount();
            while (result.next()) {
                List<String> values = new ArrayList<>();
                for (int column = 1; column <= width; column++) {
                    String value = result.getString(column);
                    values.add(value == null ? "NULL" : value.isEmpty() ? "(empty)" : value);
                }
                rows.add(String.join(" | ", values));
            }
            return rows;
        }
    }
}
