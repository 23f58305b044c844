package org.stoadb.tests.generator;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Optional;
import org.stoadb.bench.DuckDb;
import org.stoadb.tests.Configuration;
import org.stoadb.tests.generator.grammar.Trial;
import org.stoadb.tests.generator.grammar.Trial.Kind;

/** Stoa and DuckDB with the same contents, and the rules by which their outcomes are judged. */
final class Twins implements AutoCloseable {
    /** By Stoa's SQLSTATE, the constraint, and words of DuckDB's message for it. */
    private static final Map<String, String> CONSTRAINTS =
            Map.of("23502", "NOT NULL", "23503", "FOREIGN KEY", "23505", "PRIMARY KEY or UNIQUE", "23514", "CHECK");

    private static final String BAD_VALUE = "(?s)(Conversion|Out of Range|Invalid Input|Divide by Zero) Error.*";
    private static final String CANNOT_RUN = "(?s)(INTERNAL|FATAL|Not implemented|INTERRUPT) Error.*";

    /** @param detail the difference or the errors, or the constraint that both found broken */
    record Finding(Verdict verdict, String detail) {}

    private final Connection stoa;
    private final Connection duckDb;

    Twins(Configuration configuration, String timeZone) throws SQLException {
        stoa = configuration.connectInMemory();
        duckDb = DuckDb.connect("");
        execute(stoa, "SET TIME ZONE '" + timeZone + "'");
        execute(duckDb, "SET TimeZone = '" + timeZone + "'");
        execute(duckDb, "SET threads = 1");
        execute(duckDb, "PRAGMA disable_optimizer");
    }

    Finding run(Trial trial) throws SQLException {
        Outcome actual = Outcome.of(stoa, trial.sql());
        Outcome expected = Outcome.of(duckDb, trial.sql());
        boolean ordered = trial.kind() == Kind.ORDERED_QUERY;
        if (actual.failed() || expected.failed()) {
            return judgeErrors(trial, actual, expected);
        }
        Optional<String> difference =
                trial.kind() == Kind.DEFINITION ? Optional.empty() : actual.differenceFrom(expected, ordered);
        if (difference.isEmpty()) {
            return check(trial, new Finding(Verdict.SAME, ""));
        }
        boolean agreesOptimized = !trial.kind().changesData()
                && actual.differenceFrom(optimized(trial.sql()), ordered).isEmpty();
        return new Finding(agreesOptimized ? Verdict.SAME_OPTIMIZED : Verdict.DIFFERENT, difference.get());
    }

    private Finding judgeErrors(Trial trial, Outcome actual, Outcome expected) {
        String state = actual.failed() ? actual.error().getSQLState() : "";
        String message = expected.failed() ? expected.error().getMessage() : "";
        boolean badValue = state.startsWith("22");
        boolean broken = CONSTRAINTS.containsKey(state);
        boolean badInDuckDb = message.matches(BAD_VALUE);
        boolean brokenInDuckDb = message.startsWith("Constraint Error");
        String errors = actual.differenceFrom(expected, false).orElseThrow();
        if ((badValue || broken) && (badInDuckDb || brokenInDuckDb)) {
            Finding alike =
                    new Finding(Verdict.FAILED_ALIKE, brokenInDuckDb ? CONSTRAINTS.getOrDefault(state, "") : "");
            return trial.kind() == Kind.CHANGE ? check(trial, alike) : alike;
        } else if (message.matches(CANNOT_RUN) && (!actual.failed() || badValue || broken)) {
            return new Finding(Verdict.NO_ORACLE, errors);
        } else if (trial.kind() == Kind.STRICT_QUERY) {
            return new Finding(Verdict.DIFFERENT, errors);
        } else if (badValue && !expected.failed()) {
            return new Finding(Verdict.ONLY_STOA_FAILED, errors);
        }
        return new Finding(badInDuckDb && !actual.failed() ? Verdict.ONLY_DUCKDB_FAILED : Verdict.DIFFERENT, errors);
    }

    private Finding check(Trial trial, Finding ifSame) {
        return trial.checks().stream()
                .flatMap(sql -> Outcome.of(stoa, sql).differenceFrom(Outcome.of(duckDb, sql), false).stream())
                .map(difference -> new Finding(Verdict.DIFFERENT, "afterwards, " + difference))
                .findFirst()
                .orElse(ifSame);
    }

    private Outcome optimized(String sql) throws SQLException {
        execute(duckDb, "PRAGMA enable_optimizer");
        Outcome outcome = Outcome.of(duckDb, sql);
        Outcome.of(duckDb, "PRAGMA disable_optimizer");
        return outcome;
    }

    private static void execute(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    @Override
    public void close() throws SQLException {
        stoa.close();
        duckDb.close();
    }
}
