package org.stoadb.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.sql.Script;

/** Runs each statement of a script as soon as its last line has arrived, and gives errors their line. */
final class ScriptRunner {
    private final Shell shell;
    private final String place;
    private final StringBuilder pending = new StringBuilder();
    private int lineNumber;
    private int pendingFrom;

    /** The name is empty for standard input. */
    ScriptRunner(Shell shell, String name) {
        this.shell = shell;
        this.place = name.isEmpty() ? "line " : name + ", line ";
    }

    void run(InputStream script) {
        Reader text = new BufferedReader(new InputStreamReader(script, UTF_8.newDecoder()));
        try {
            for (String line = readLine(text); !line.isEmpty(); line = readLine(text)) {
                accept(++lineNumber == 1 && line.startsWith("\uFEFF") ? line.substring(1) : line);
            }
        } catch (CharacterCodingException e) {
            throw SqlState.INVALID_CHARACTER.error(
                    place + (lineNumber + 1) + " or a later one is not valid UTF-8; save the script as UTF-8", e);
        } catch (IOException e) {
            throw SqlState.IO_ERROR.error(place + (lineNumber + 1) + " cannot be read: " + e.getMessage(), e);
        }
        runPending();
    }

    /** Keeps the line end, which may be part of a string. */
    private static String readLine(Reader text) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int character = 0; character != '\n' && (character = text.read()) >= 0; ) {
            line.append((char) character);
        }
        return line.toString();
    }

    private void accept(String line) {
        boolean first = pending.isEmpty();
        if (first && line.stripLeading().startsWith(".")) {
            attempt(lineNumber, () -> shell.run(line.strip()));
        } else if (!first || !line.startsWith("#")) {
            pendingFrom = first ? lineNumber : pendingFrom;
            pending.append(line);
            boolean mayEnd = first || line.stripTrailing().endsWith(";") || line.matches("(?s).*(;\\s*--|\\*/).*");
            if (mayEnd && Script.isComplete(pending.toString())) {
                runPending();
            }
        }
    }

    private void runPending() {
        String text = pending.toString();
        pending.setLength(0);
        for (Script.Statement statement : Script.split(text)) {
            attempt(pendingFrom + statement.line() - 1, () -> shell.execute(statement.sql()));
        }
    }

    private void attempt(int line, Runnable command) {
        try {
            command.run();
        } catch (StoaException e) {
            shell.failScript(e.state().error(place + line + ": " + e.getMessage(), e));
        }
    }
}
