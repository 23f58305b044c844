package org.stoadb.tests.foodmart;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.stoadb.bench.Answer;
import org.stoadb.bench.DuckDb;

/** The queries that the Mondrian OLAP server sends to its Foodmart database give their recorded rows, or DuckDB's. */
@Tag("long")
class FoodmartTest {
    private static final int ROWS_PER_INSERT = 1_000;

    private record Query(int id, String sql, Answer recorded) {}

    @Test
    void answersEveryQuery() throws IOException, SQLException {
        List<Query> queries = queries();
        List<String> differences = new ArrayList<>();
        try (Connection stoa = DriverManager.getConnection("jdbc:stoa::memory:");
                Connection duckDb = DuckDb.connect("")) {
            for (String sql : script()) {
                for (Connection connection : List.of(stoa, duckDb)) {
                    try (Statement statement = connection.createStatement()) {
                        statement.execute(sql);
                    }
                }
            }
            for (Query query : queries) {
                difference(query, stoa, duckDb)
                        .ifPresent(problem -> differences.add(query.id() + ": " + problem + "\n    " + query.sql()));
            }
        }
        Files.write(Path.of("target", "foodmart-differences.txt"), differences);

        assertThat(queries).hasSize(6_761);
        assertThat(differences.size())
                .as("queries listed in target/foodmart-differences.txt")
                .isZero();
    }

    private static Optional<String> difference(Query query, Connection stoa, Connection duckDb) {
        try {
            Answer actual = Answer.of(stoa, query.sql());
            if (actual.differenceFrom(query.recorded()).isEmpty()) {
                return Optional.empty();
            }
            // Rows that tie, or that no ORDER BY covers, may come in any order.
            return actual.sorted().differenceFrom(Answer.of(duckDb, query.sql()).sorted());
        } catch (SQLException e) {
            return Optional.of(e.getMessage());
        }
    }

    /** The tables and rows of the HSQLDB script, with many rows to an INSERT. */
    private static List<String> script() throws IOException {
        List<String> statements = new ArrayList<>();
        try (BufferedReader lines = new BufferedReader(
                new InputStreamReader(FoodmartTest.class.getResourceAsStream("/foodmart.script"), UTF_8))) {
            String insert = "";
            List<String> rows = new ArrayList<>();
            for (String line; (line = lines.readLine()) != null; ) {
                if (line.startsWith("CREATE MEMORY TABLE ")) {
                    statements.add(line.replace("MEMORY TABLE \"foodmart\".", "TABLE "));
                } else if (line.startsWith("INSERT INTO \"")) {
                    int values = line.indexOf('(');
                    if (!rows.isEmpty() && (!line.startsWith(insert) || rows.size() == ROWS_PER_INSERT)) {
                        statements.add(insert + String.join(",", rows));
                        rows.clear();
                    }
                    insert = line.substring(0, values);
                    rows.add(line.substring(values));
                }
            }
            statements.add(insert + String.join(",", rows));
        }
        return statements;
    }

    private static List<Query> queries() throws IOException {
        List<Query> queries = new ArrayList<>();
        try (JsonParser json =
                new JsonFactory().createParser(FoodmartTest.class.getResourceAsStream("/queries.json"))) {
            int id = 0;
            while (json.nextToken() != null) {
                switch (json.hasToken(JsonToken.FIELD_NAME) ? json.currentName() : "") {
                    case "id" -> id = json.nextIntValue(0);
                    case "sql" -> queries.add(new Query(id, json.nextTextValue(), new Answer(new ArrayList<>())));
                    case "rows" ->
                        readRows(
                                json, queries.get(queries.size() - 1).recorded().rows());
                    default -> {}
                }
            }
        }
        return queries;
    }

    private static void readRows(JsonParser json, List<List<Object>> rows) throws IOException {
        json.nextToken();
        while (json.nextToken() == JsonToken.START_ARRAY) {
            List<Object> row = new ArrayList<>();
            while (json.nextToken() != JsonToken.END_ARRAY) {
                row.add(
                        switch (json.currentToken()) {
                            case VALUE_NULL -> null;
                            case VALUE_NUMBER_INT -> json.getDecimalValue().stripTrailingZeros();
                            case VALUE_NUMBER_FLOAT -> json.getDoubleValue();
                            default -> json.getText();
                        });
            }
            rows.add(row);
        }
    }
}
