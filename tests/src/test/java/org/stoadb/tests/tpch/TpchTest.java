package org.stoadb.tests.tpch;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.stoadb.bench.Answer;
import org.stoadb.bench.DuckDb;
import org.stoadb.bench.tpch.TpchData;
import org.stoadb.bench.tpch.TpchQueries;
import org.stoadb.tests.Configuration;

/** The 22 queries give DuckDB's answers. */
class TpchTest {
    /** 300,000 line items, which fill three row groups. */
    private static final double SCALE = 0.05;

    @TempDir
    static Path generated;

    @BeforeAll
    static void generate() {
        TpchData.write(SCALE, generated);
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    abstract static class Comparison {
        Connection stoa;
        private Connection duckDb;

        /** Returns the folder of the files to load. */
        abstract Path arrange(Path scratch) throws SQLException;

        @BeforeAll
        void load(@TempDir Path scratch) throws SQLException {
            Path files = arrange(scratch);
            stoa = Configuration.DEFAULT.connect(scratch.resolve("tpch.stoa").toString());
            duckDb = DuckDb.connect("");
            TpchData.load(stoa, files);
            TpchData.load(duckDb, files);
        }

        @AfterAll
        void close() throws SQLException {
            stoa.close();
            duckDb.close();
        }

        static IntStream queries() {
            return IntStream.rangeClosed(1, TpchQueries.COUNT);
        }

        @ParameterizedTest(name = "Q{0}")
        @MethodSource("queries")
        void givesTheSameAnswer(int query) throws SQLException {
            String sql = TpchQueries.text(query);
            Answer expected = Answer.of(duckDb, sql);
            assertThat(expected.rows()).as("the rows of Q%d", query).isNotEmpty();
            assertThat(Answer.of(stoa, sql).differenceFrom(expected))
                    .as("Q%d", query)
                    .isEmpty();
        }
    }

    @Nested
    class AsGenerated extends Comparison {
        @Override
        Path arrange(Path scratch) {
            return generated;
        }
    }

    /** The larger joins and groupings do not fit, and go through temporary files. */
    @Nested
    class InLittleMemory extends AsGenerated {
        @BeforeAll
        void limitMemory() throws SQLException {
            try (Statement statement = stoa.createStatement()) {
                statement.execute("SET threads = 2");
                statement.execute("SET memory_limit = '3MB'");
            }
        }
    }

    /** Without order or dense keys to exploit, joins and groupings take their general paths. */
    @Nested
    class ShuffledWithSparseKeys extends Comparison {
        @Override
        Path arrange(Path scratch) throws SQLException {
            try (Connection connection = DuckDb.connect("");
                    Statement statement = connection.createStatement()) {
                TpchData.load(connection, generated);
                for (String table : TpchData.tables()) {
                    String columns = TpchData.columns(table).stream()
                            .map(column -> column.endsWith("key") ? "(hash(" + column + ") >> 1) AS " + column : column)
                            .collect(joining(", "));
                    statement.execute("COPY (SELECT " + columns + " FROM " + table + " ORDER BY hash(rowid)) TO '"
                            + TpchData.file(scratch, table) + "' (HEADER true)");
                }
            }
            return scratch;
        }
    }
}
