package org.stoadb.bench.tpch;

import static java.util.stream.Collectors.joining;

import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;

/** The eight tables, as CSV files with headers. Scale 1 has six million line items. */
public final class TpchData {
    private TpchData() {}

    public static List<String> tables() {
        return TpchTable.getTables().stream().map(TpchTable::getTableName).toList();
    }

    public static List<String> columns(String table) {
        return TpchTable.getTable(table).getColumns().stream()
                .map(TpchColumn::getColumnName)
                .toList();
    }

    public static Path file(Path folder, String table) {
        return folder.resolve(table + ".csv");
    }

    public static void write(double scale, Path folder) {
        tables().parallelStream().forEach(table -> write(table, scale, file(folder, table)));
    }

    /** Creates the tables and copies the files into them, by statements that Stoa and DuckDB both take. */
    public static void load(Connection connection, Path folder) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            for (String table : tables()) {
                String columns = TpchTable.getTable(table).getColumns().stream()
                        .map(column -> column.getColumnName() + " " + typeOf(column))
                        .collect(joining(", "));
                String path = file(folder, table).toString().replace("'", "''");
                statement.execute("CREATE TABLE " + table + " (" + columns + ")");
                statement.execute("COPY " + table + " FROM '" + path + "' (FORMAT csv, HEADER true)");
            }
        }
    }

    private static String typeOf(TpchColumn<?> column) {
        return switch (column.getType().getBase()) {
            case IDENTIFIER -> "BIGINT";
            case DOUBLE -> "DECIMAL(15,2)";
            case INTEGER, DATE, VARCHAR -> column.getType().getBase().name();
        };
    }

    private static void write(String table, double scale, Path file) {
        try (Writer csv = Files.newBufferedWriter(file)) {
            csv.write(String.join(",", columns(table)) + "\n");
            for (TpchEntity row : TpchTable.getTable(table).createGenerator(scale, 1, 1)) {
                // No generated value has a quote or a line end.
                csv.write(Arrays.stream(row.toLine().split("\\|"))
                        .map(value -> value.contains(",") ? '"' + value + '"' : value)
                        .collect(joining(",", "", "\n")));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
