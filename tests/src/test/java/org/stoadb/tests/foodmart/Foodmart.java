package org.stoadb.tests.foodmart;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import org.stoadb.bench.Answer;

/** The Foodmart database and its queries, read from the jars of {@code net.hydromatic}. */
final class Foodmart {
    private static final int ROWS_PER_INSERT = 1_000;

    record Query(int id, String sql, Answer recorded) {}

    private Foodmart() {}

    /** The tables and rows of the HSQLDB script, with many rows to an INSERT. */
    static List<String> script() throws IOException {
        List<String> statements = new ArrayList<>();
        try (BufferedReader lines = new BufferedReader(
                new InputStreamReader(Foodmart.class.getResourceAsStream("/foodmart.script"), UTF_8))) {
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

    static List<Query> queries() throws IOException {
        List<Query> queries = new ArrayList<>();
        try (JsonParser json = new JsonFactory().createParser(Foodmart.class.getResourceAsStream("/queries.json"))) {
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
