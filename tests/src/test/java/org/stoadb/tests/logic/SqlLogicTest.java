package org.stoadb.tests.logic;

import static org.assertj.core.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.stoadb.tests.Configuration;

/** Runs each SQL logic file in each configuration. The patterns {@code -Dsql.file} and {@code -Dsql.config} pick some. */
class SqlLogicTest {
    private static final Path ROOT = Path.of("src/test/resources/sql");

    static Stream<Arguments> runs() throws IOException {
        List<Configuration> configurations = new ArrayList<>(Configuration.all());
        configurations.add(LogicRun.REOPEN);
        configurations.removeIf(configuration -> !isPicked("sql.config", configuration.name()));
        try (Stream<Path> paths = Files.walk(ROOT)) {
            List<String> files = paths.map(path -> ROOT.relativize(path).toString())
                    .filter(file -> file.endsWith(".test") && isPicked("sql.file", file))
                    .sorted()
                    .toList();
            return files.stream()
                    .flatMap(file -> configurations.stream().map(configuration -> Arguments.of(file, configuration)));
        }
    }

    private static boolean isPicked(String property, String name) {
        return Pattern.compile(System.getProperty(property, "")).matcher(name).find();
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("runs")
    void everyRecordDoesAsItsFileSays(String file, Configuration configuration, @TempDir Path folder)
            throws IOException, SQLException {
        List<LogicRecord> records = LogicFile.parse(Files.readAllLines(ROOT.resolve(file)));
        try (LogicRun run = new LogicRun(configuration, folder)) {
            List<String> failures = run.failures(records);
            if (!failures.isEmpty()) {
                fail("%s in %s:%n%s", file, configuration, String.join("\n\n", failures));
            }
        }
    }
}
