package org.stoadb.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import org.stoadb.error.StoaException;
import org.stoadb.shell.print.Mode;
import org.stoadb.sql.Database;
import picocli.CommandLine.ParameterException;

/** Runs {@code stoa [FLAGS] [FILE] [SQL or .command]...}. */
public final class Main {
    private static final int FAILED = 1;
    private static final int BAD_USAGE = 2;

    /** What a program that SIGPIPE has ended gives. */
    private static final int PIPE_CLOSED = 141;

    private Main() {}

    public static void main(String[] arguments) {
        PrintStream errors = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        System.exit(run(arguments, new FileOutputStream(FileDescriptor.out), errors, atTerminal()));
    }

    /** Returns the exit status. Input is {@link System#in}, which {@code /dev/stdin} names too. */
    static int run(String[] arguments, OutputStream out, PrintStream errors, boolean atTerminal) {
        try {
            Flags flags = new Flags(arguments);
            if (flags.has("help") || flags.has("version")) {
                new PrintStream(out, true, UTF_8).print(flags.has("help") ? flags.usage() : Database.VERSION + "\n");
                return 0;
            }
            try (Shell shell = new Shell(new Output(out), errors, flags.databaseSettings())) {
                run(shell, flags, atTerminal && !flags.has("batch"));
                return shell.anyErrorPassed() ? FAILED : 0;
            }
        } catch (Exit exit) {
            return exit.status();
        } catch (ParameterException e) {
            errors.println("Error: " + e.getMessage() + "; -help lists the flags");
            return BAD_USAGE;
        } catch (StoaException | UncheckedIOException e) {
            if (Output.isClosedPipe(e)) {
                return PIPE_CLOSED;
            }
            errors.println("Error: " + e.getMessage());
            return FAILED;
        }
    }

    private static void run(Shell shell, Flags flags, boolean atTerminal) {
        boolean prompts = atTerminal && flags.commands().isEmpty();
        if (prompts) {
            shell.style().setMode(Mode.BOX);
        }
        flags.applyTo(shell.style());
        shell.open(flags.file());
        flags.firstCommands().forEach(shell::run);
        flags.commands().forEach(shell::run);
        if (prompts) {
            new Prompt(shell).run();
        } else if (flags.commands().isEmpty()) {
            new ScriptRunner(shell, "").run(System.in);
        }
    }

    /** Java 22 to 24 have a console even in a pipe, and a new method that tells. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean atTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && (Runtime.version().feature() < 22
                            || (Boolean) Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Console.isTerminal is missing", e);
        }
    }
}
