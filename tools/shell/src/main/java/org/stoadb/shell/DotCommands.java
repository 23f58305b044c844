package org.stoadb.shell;

import static java.util.stream.Collectors.joining;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.stoadb.error.SqlState;
import org.stoadb.shell.print.Mode;
import org.stoadb.sql.Database;

/** The list of dot-commands, and the simple ones among them. Any prefix that fits one alone names it. */
final class DotCommands {
    private record Command(String name, String parameters, String help, BiConsumer<Shell, Arguments> action) {
        String usage() {
            return ("." + name + " " + parameters).strip();
        }
    }

    private static final List<Command> ALL = List.of(
            new Command(
                    "bail",
                    "on|off",
                    "Stop a script at its first error, as is the default",
                    (shell, words) -> shell.setStopsAtErrors(words.onOrOff())),
            new Command(
                    "dump",
                    "[PATTERN]",
                    "Print the SQL that makes the tables and their rows",
                    (shell, words) -> new Relations(shell, words.nextOr("%")).dump()),
            new Command("exit", "[STATUS]", "Leave the shell", DotCommands::exit),
            new Command(
                    "headers",
                    "on|off",
                    "Print column names",
                    (shell, words) -> shell.style().setHeaders(words.onOrOff())),
            new Command("help", "", "Print this list", (shell, words) -> help(shell)),
            new Command(
                    "import",
                    "[--OPTION VALUE]... FILE TABLE",
                    "Load a CSV file, making the table if need be",
                    (shell, words) -> new Import(shell, words).run()),
            new Command("mode", "[MODE] [TABLE]", "Show or choose how results are printed", DotCommands::mode),
            new Command(
                    "nullvalue",
                    "TEXT",
                    "Print NULL as TEXT",
                    (shell, words) -> shell.style().setNullText(words.last())),
            new Command(
                    "once",
                    "FILE",
                    "Send the next result to a file",
                    (shell, words) -> shell.output().redirect(words.last(), true)),
            new Command(
                    "open",
                    "[FILE]",
                    "Switch to another database",
                    (shell, words) -> shell.open(words.hasNext() ? words.last() : Database.IN_MEMORY)),
            new Command("output", "[FILE]", "Send results to a file, or back to standard output", DotCommands::output),
            new Command(
                    "print",
                    "TEXT...",
                    "Print the text",
                    (shell, words) -> shell.output().printLine(words.rest())),
            new Command("quit", "", "Leave the shell", DotCommands::exit),
            new Command("read", "FILE", "Run a script", (shell, words) -> read(shell, words.last())),
            new Command(
                    "schema",
                    "[PATTERN]",
                    "Print the statements that make the tables and views",
                    (shell, words) -> new Relations(shell, words.nextOr("%")).printDefinitions()),
            new Command("separator", "COLUMN [ROW]", "Choose what parts columns and rows", DotCommands::separator),
            new Command(
                    "tables",
                    "[PATTERN]",
                    "List the tables and views",
                    (shell, words) -> new Relations(shell, words.nextOr("%")).printNames()),
            new Command(
                    "timer",
                    "on|off",
                    "Print how long each statement takes",
                    (shell, words) -> shell.setTimer(words.onOrOff())));

    private DotCommands() {}

    static void run(Shell shell, String line) {
        String[] nameAndRest = line.substring(1).split("\\s+", 2);
        String name = nameAndRest[0];
        List<Command> fitting =
                ALL.stream().filter(command -> command.name().startsWith(name)).toList();
        if (fitting.size() != 1) {
            throw SqlState.INVALID_ARGUMENT.error(
                    (fitting.isEmpty() ? "there is no command ." : "several commands start with .") + name
                            + "; .help lists them");
        }
        Command command = fitting.get(0);
        command.action().accept(shell, new Arguments(nameAndRest.length > 1 ? nameAndRest[1] : "", command.usage()));
    }

    private static void help(Shell shell) {
        ALL.forEach(command -> shell.output().printLine("%-40s%s".formatted(command.usage(), command.help())));
    }

    private static void exit(Shell shell, Arguments words) {
        String status = words.nextOr(shell.anyErrorPassed() ? "1" : "0");
        throw status.matches("\\d{1,3}") ? new Exit(Integer.parseInt(status)) : words.misuse();
    }

    private static void mode(Shell shell, Arguments words) {
        if (!words.hasNext()) {
            shell.output().printLine("current output mode: " + shell.style().mode());
            return;
        }
        String name = words.next();
        shell.style()
                .setMode(Mode.named(name)
                        .orElseThrow(() -> SqlState.INVALID_ARGUMENT.error("there is no mode " + name + "; choose from "
                                + Arrays.stream(Mode.values())
                                        .map(Mode::toString)
                                        .collect(joining(", ")))));
        shell.style().setTableSql(Relations.nameAsSql(words.nextOr("table")));
    }

    private static void output(Shell shell, Arguments words) {
        String path = words.hasNext() ? words.last() : "stdout";
        if (path.equals("stdout")) {
            shell.output().close();
        } else {
            shell.output().redirect(path, false);
        }
    }

    private static void read(Shell shell, String path) {
        try (InputStream script = new FileInputStream(path)) {
            shell.nested(() -> new ScriptRunner(shell, path).run(script));
        } catch (IOException e) {
            throw SqlState.IO_ERROR.error("cannot open " + e.getMessage(), e);
        }
    }

    private static void separator(Shell shell, Arguments words) {
        shell.style().setColumnSeparator(Arguments.unescape(words.next()));
        if (words.hasNext()) {
            shell.style().setRowSeparator(Arguments.unescape(words.last()));
        }
    }
}
