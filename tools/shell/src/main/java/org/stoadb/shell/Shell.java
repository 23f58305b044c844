package org.stoadb.shell;

import static java.util.Objects.requireNonNull;

import java.io.PrintStream;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.shell.print.Style;
import org.stoadb.sql.Database;
import org.stoadb.sql.Result;
import org.stoadb.sql.Script;
import org.stoadb.sql.Session;

/** The open database and the settings that dot-commands change. */
final class Shell implements AutoCloseable {
    private static final int MAX_SCRIPT_DEPTH = 25;

    private final Output output;
    private final PrintStream errors;
    private final Map<String, String> databaseSettings;
    private final Style style = new Style();
    private volatile @Nullable Session session;
    private int scriptDepth;
    private boolean timer;
    private boolean stopsAtErrors = true;
    private boolean anyErrorPassed;

    Shell(Output output, PrintStream errors, Map<String, String> databaseSettings) {
        this.output = output;
        this.errors = errors;
        this.databaseSettings = databaseSettings;
    }

    Session session() {
        return requireNonNull(session);
    }

    Output output() {
        return output;
    }

    Style style() {
        return style;
    }

    void setTimer(boolean on) {
        timer = on;
    }

    void setStopsAtErrors(boolean on) {
        stopsAtErrors = on;
    }

    /** Switches to another database. If that cannot be opened, the old one stays. */
    void open(String location) {
        try (Database database = Database.open(location, databaseSettings)) {
            Session opened = database.connect();
            closeSession();
            session = opened;
        }
    }

    /** Runs a dot-command, or any number of statements. */
    void run(String text) {
        if (text.startsWith(".")) {
            output.during(() -> DotCommands.run(this, text));
        } else {
            Script.split(text).forEach(statement -> execute(statement.sql()));
        }
    }

    void execute(String sql) {
        output.during(() -> show(() -> session().execute(sql)));
    }

    /** Prints a result's rows, and its notices on standard error. */
    void show(Supplier<Result> statement) {
        long start = System.nanoTime();
        try (Result result = statement.get()) {
            if (result.hasRows()) {
                style.print(result, session().timeZone(), output::write);
            }
            output.flush();
            result.notices().forEach(errors::println);
        }
        if (timer) {
            errors.printf(Locale.ROOT, "Run Time: real %.3f%n", (System.nanoTime() - start) / 1e9);
        }
    }

    /** Runs a script that another has called. */
    void nested(Runnable script) {
        if (scriptDepth == MAX_SCRIPT_DEPTH) {
            throw SqlState.LIMIT_EXCEEDED.error("scripts read each other more than " + MAX_SCRIPT_DEPTH + " deep");
        }
        scriptDepth++;
        try {
            script.run();
        } finally {
            scriptDepth--;
        }
    }

    /** Ends a script at an error, unless the user has asked to go on. */
    void failScript(StoaException error) {
        if (stopsAtErrors) {
            throw error;
        }
        anyErrorPassed = true;
        report(error);
    }

    boolean anyErrorPassed() {
        return anyErrorPassed;
    }

    void report(RuntimeException error) {
        errors.println("Error: " + error.getMessage());
    }

    @Override
    public void close() {
        try (output) {
            closeSession();
        }
    }

    private void closeSession() {
        Session open = session;
        if (open != null) {
            open.close();
        }
    }
}
