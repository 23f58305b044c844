package org.stoadb.tests.logic;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.stoadb.tests.Configuration;

/** One run of one file's records, on a database of its own. */
final class LogicRun implements AutoCloseable {
    /** The configuration in which the database is a file, which is closed and opened again after each statement. */
    static final Configuration REOPEN = new Configuration("reopen", Configuration.DEFAULT.settings());

    private static final Pattern BEGINS = starting("BEGIN|START");
    private static final Pattern ENDS = starting("COMMIT|ROLLBACK(?!\\s+TO)|END|ABORT");
    private static final Pattern CHANGES_SESSION = starting("SET|USE|CREATE\\s+(OR\\s+REPLACE\\s+)?TEMP(ORARY)?");
    private static final int MAX_CAUSE_FRAMES = 6;

    private final Configuration configuration;
    private final Path folder;
    private Connection connection;
    private boolean inTransaction;
    private boolean hasSessionState;

    /** @param folder an empty one, which the SQL knows as <code>{temp}</code> */
    LogicRun(Configuration configuration, Path folder) throws SQLException {
        this.configuration = configuration;
        this.folder = folder;
        this.connection = connect();
    }

    /** Runs all the records, and describes each one that went wrong. */
    List<String> failures(List<LogicRecord> records) throws SQLException {
        List<String> failures = new ArrayList<>();
        for (LogicRecord entry : records) {
            if (!entry.skippedIn().contains(configuration.name())) {
                check(entry)
                        .ifPresent(fault -> failures.add("line " + entry.line() + ": " + entry.sql() + "\n" + fault));
                if (configuration.equals(REOPEN) && !(entry.expectation() instanceof LogicRecord.Gives)) {
                    reopenAfter(entry.sql());
                }
            }
        }
        return failures;
    }

    private Optional<String> check(LogicRecord entry) {
        try (Statement statement = connection.createStatement()) {
            return entry.expectation().check(statement, entry.sql().replace("{temp}", folder.toString()));
        } catch (SQLException | RuntimeException | AssertionError e) {
            return Optional.of("failed with " + describe(e));
        }
    }

    private static String describe(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        StringBuilder text = new StringBuilder(cause.toString());
        StackTraceElement[] frames = cause.getStackTrace();
        for (int i = 0; i < Math.min(frames.length, MAX_CAUSE_FRAMES); i++) {
            text.append("\n    at ").append(frames[i]);
        }
        return text.toString();
    }

    /** Reopens unless that would lose something that the file relies on and that rightly ends with a connection. */
    private void reopenAfter(String sql) throws SQLException {
        inTransaction = BEGINS.matcher(sql).lookingAt()
                || (inTransaction && !ENDS.matcher(sql).lookingAt());
        hasSessionState |= CHANGES_SESSION.matcher(sql).lookingAt();
        if (!inTransaction && !hasSessionState) {
            connection.close();
            connection = connect();
        }
    }

    private Connection connect() throws SQLException {
        return configuration.equals(REOPEN)
                ? configuration.connect(folder.resolve("test.stoa").toString())
                : configuration.connectInMemory();
    }

    private static Pattern starting(String words) {
        return Pattern.compile("\\s*(" + words + ")\\b", Pattern.CASE_INSENSITIVE);
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
