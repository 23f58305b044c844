package org.stoadb.shell;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.jline.reader.EOFError;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.stoadb.error.StoaException;
import org.stoadb.sql.Database;
import org.stoadb.sql.Script;

/** The shell at a terminal, with editing and history. An error or Ctrl-C ends only the statement. */
final class Prompt {
    private final Shell shell;

    /** Makes Enter start a new line until the statement is complete. */
    private static final class StatementParser extends DefaultParser {
        StatementParser() {
            setEscapeChars(null);
        }

        @Override
        public ParsedLine parse(String text, int cursor, ParseContext context) {
            if (context == ParseContext.ACCEPT_LINE
                    && !text.stripLeading().startsWith(".")
                    && !Script.isComplete(text)) {
                throw new EOFError(-1, cursor, "the statement goes on");
            }
            return super.parse(text, cursor, context);
        }
    }

    Prompt(Shell shell) {
        this.shell = shell;
    }

    void run() {
        try (Terminal terminal = TerminalBuilder.builder().dumb(true).build()) {
            terminal.handle(Terminal.Signal.INT, signal -> shell.session().cancel());
            LineReader reader = LineReaderBuilder.builder()
                    .terminal(terminal)
                    .parser(new StatementParser())
                    .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                    .variable(LineReader.SECONDARY_PROMPT_PATTERN, " ...> ")
                    .variable(LineReader.HISTORY_FILE, Path.of(System.getProperty("user.home"), ".stoa_history"))
                    .build();
            shell.run(".print Stoa " + Database.VERSION + ". End a statement with a semicolon, or enter .help.");
            while (readAndRun(reader)) {}
        } catch (IOException e) {
            throw new UncheckedIOException("cannot use the terminal: " + e.getMessage(), e);
        }
    }

    private boolean readAndRun(LineReader reader) {
        try {
            shell.run(reader.readLine("stoa> ").strip());
        } catch (StoaException | UncheckedIOException e) {
            shell.report(e);
        } catch (UserInterruptException e) {
            return true;
        } catch (EndOfFileException e) {
            return false;
        }
        return true;
    }
}
