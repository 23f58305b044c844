package org.stoadb.bench.tpch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The queries, with the specification's validation parameters. */
public final class TpchQueries {
    public static final int COUNT = 22;

    private TpchQueries() {}

    /** A query, counted from 1, as a single statement of standard SQL. */
    public static String text(int number) {
        try (InputStream file = requireNonNull(TpchTable.class.getResourceAsStream("queries/q" + number + ".sql"))) {
            return new String(file.readAllBytes(), UTF_8)
                    .replaceAll("(?m)^--.*", "")
                    .replaceAll("decimal '([\\d.]+)'", "$1")
                    .replaceAll("(?s)CREATE OR REPLACE VIEW (\\w+) AS(.*?);", "WITH $1 AS ($2)")
                    .replace(";", "")
                    .strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
