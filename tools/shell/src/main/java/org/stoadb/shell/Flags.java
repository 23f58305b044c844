package org.stoadb.shell;

import java.util.List;
import java.util.Map;
import org.stoadb.shell.print.Mode;
import org.stoadb.shell.print.Style;
import org.stoadb.sql.Database;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParseResult;

/** The command line. As in sqlite3, a flag takes one dash or two, and may stand anywhere. */
final class Flags {
    private final CommandLine commandLine;
    private final ParseResult parsed;
    private final List<String> operands;

    Flags(String[] arguments) {
        this.commandLine = new CommandLine(specification())
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setPosixClusteredShortOptionsAllowed(false);
        this.parsed = commandLine.parseArgs(arguments);
        this.operands = parsed.matchedPositionalValue(0, List.of());
    }

    boolean has(String flag) {
        return parsed.hasMatchedOption("-" + flag);
    }

    String file() {
        return operands.isEmpty() ? Database.IN_MEMORY : operands.get(0);
    }

    List<String> commands() {
        return operands.subList(Math.min(1, operands.size()), operands.size());
    }

    List<String> firstCommands() {
        return parsed.matchedOptionValue("-cmd", List.of());
    }

    Map<String, String> databaseSettings() {
        return has("readonly") ? Map.of("read_only", "true") : Map.of();
    }

    void applyTo(Style style) {
        for (OptionSpec option : parsed.matchedOptions()) {
            Mode.named(option.shortestName().substring(1)).ifPresent(style::setMode);
        }
        if (has("csv")) {
            style.setRowSeparator("\n");
        }
        for (OptionSpec option : parsed.matchedOptions()) {
            switch (option.shortestName()) {
                case "-header" -> style.setHeaders(true);
                case "-noheader" -> style.setHeaders(false);
                case "-separator" -> style.setColumnSeparator(option.getValue());
                case "-newline" -> style.setRowSeparator(option.getValue());
                case "-nullvalue" -> style.setNullText(option.getValue());
                default -> {}
            }
        }
    }

    String usage() {
        return commandLine.getUsageMessage();
    }

    private static CommandSpec specification() {
        CommandSpec spec = CommandSpec.create().name("stoa");
        spec.usageMessage().customSynopsis("stoa [FLAGS] [FILE] [SQL or .command]...");
        spec.addPositional(PositionalParamSpec.builder()
                .type(List.class)
                .auxiliaryTypes(String.class)
                .paramLabel("FILE, SQL")
                .description("The database, or :memory:; then what to run in place of standard input")
                .build());
        for (Mode mode : Mode.values()) {
            spec.addOption(flag(mode.toString(), "Print results as " + mode.description())
                    .build());
        }
        spec.addOption(flag("header", "Print column names")
                .names("-header", "--header", "-headers", "--headers")
                .build());
        spec.addOption(flag("noheader", "Print no column names").build());
        spec.addOption(text("separator", "Put TEXT between columns").build());
        spec.addOption(text("newline", "Put TEXT after rows").build());
        spec.addOption(text("nullvalue", "Print NULL as TEXT").build());
        spec.addOption(text("cmd", "Run TEXT first")
                .type(List.class)
                .auxiliaryTypes(String.class)
                .build());
        spec.addOption(flag("readonly", "Open the database for reading only").build());
        spec.addOption(flag("batch", "Show no prompt").build());
        spec.addOption(
                flag("bail", "Stop at the first error, as is the default").build());
        spec.addOption(flag("version", "Print the version").build());
        spec.addOption(flag("help", "Print this text").build());
        return spec;
    }

    private static OptionSpec.Builder flag(String name, String description) {
        return OptionSpec.builder("-" + name, "--" + name).description(description);
    }

    private static OptionSpec.Builder text(String name, String description) {
        return flag(name, description).type(String.class).paramLabel("TEXT");
    }
}
