package org.stoadb.tests.functions;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.stoadb.engine.aggregate.function.AggregateFunctions;
import org.stoadb.engine.function.Definition;
import org.stoadb.engine.function.Functions;
import org.stoadb.engine.function.Signature;
import org.stoadb.engine.window.WindowFunctions;

/** Keeps the reference in docs/functions.md equal to the registry, and its examples true. */
class FunctionReferenceTest {
    private static final Path PAGE = Path.of("../docs/functions.md");
    private static final String MARK =
            "<!-- The rest is generated: run FunctionReferenceTest with -Dupdate=true. -->\n";

    @Test
    void theReferenceIsCurrent() throws IOException {
        String page = Files.readString(PAGE).replace("\r\n", "\n");
        String current = page.substring(0, page.indexOf(MARK)) + MARK + scalars() + aggregates() + windowFunctions();
        if (Boolean.getBoolean("update")) {
            Files.writeString(PAGE, current);
        } else {
            assertThat(page).as(MARK).isEqualTo(current);
        }
    }

    @Test
    void everyFunctionHasAnExampleThatIsTrue() throws SQLException {
        List<String> wrong = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection("jdbc:stoa::memory:");
                Statement statement = connection.createStatement()) {
            for (Definition definition : Functions.definitions()) {
                assertThat(definition.examples()).as(definition.usage()).isNotEmpty();
                for (Definition.Example example : definition.examples()) {
                    String result = run(statement, example.sql());
                    if (!result.equals(example.result())) {
                        wrong.add("\n" + example.sql() + " gives " + result + " and not " + example.result());
                    }
                }
            }
        }
        assertThat(wrong).isEmpty();
    }

    private static String run(Statement statement, String expression) {
        try (ResultSet row = statement.executeQuery("SELECT CAST((" + expression + ") AS VARCHAR)")) {
            row.next();
            return Objects.requireNonNullElse(row.getString(1), "NULL");
        } catch (SQLException e) {
            return e.toString();
        }
    }

    private static String scalars() {
        Map<String, StringBuilder> sections = new LinkedHashMap<>();
        for (Definition definition : Functions.definitions()) {
            sections.computeIfAbsent(
                            definition.heading(),
                            heading -> new StringBuilder("\n## " + heading
                                    + "\n\n| Function | Meaning | Types | Example |\n|---|---|---|---|\n"))
                    .append(row(definition));
        }
        return String.join("", sections.values());
    }

    private static String aggregates() {
        StringBuilder table = new StringBuilder("\n## Aggregates\n\n| Function | Meaning |\n|---|---|\n");
        for (AggregateFunctions.Definition aggregate : AggregateFunctions.definitions()) {
            List<String> names = aggregate.names();
            String usage = names.get(0) + "(" + aggregate.parameters() + ")";
            table.append(tableRow(names(usage, names.subList(1, names.size())), aggregate.description()));
        }
        return table.toString();
    }

    private static String windowFunctions() {
        return Arrays.stream(WindowFunctions.values())
                .map(function -> tableRow(names(function.signature(), List.of()), function.description()))
                .collect(joining("", "\n## Window functions\n\n| Function | Meaning |\n|---|---|\n", ""));
    }

    private static String names(String usage, List<String> aliases) {
        return Stream.concat(Stream.of(usage), aliases.stream()).collect(joining("`, `", "`", "`"));
    }

    private static String row(Definition definition) {
        String examples = definition.examples().stream()
                .map(example -> "`" + example.sql() + "` gives `" + example.result() + "`")
                .collect(joining("<br>"));
        return tableRow(
                names(definition.usage(), definition.aliases()), definition.description(), types(definition), examples);
    }

    private static String tableRow(String... cells) {
        return Stream.of(cells).map(cell -> cell.replace("|", "\\|")).collect(joining(" | ", "| ", " |\n"));
    }

    /** The parameter lists, grouped by their result. */
    private static String types(Definition definition) {
        Map<String, List<String>> byResult = new LinkedHashMap<>();
        for (Signature signature : definition.signatures()) {
            byResult.computeIfAbsent(signature.result(), result -> new ArrayList<>())
                    .add(signature.parameterList());
        }
        return byResult.entrySet().stream()
                .map(entry -> String.join(" ", entry.getValue()) + " → " + entry.getKey())
                .collect(joining("<br>"));
    }
}
