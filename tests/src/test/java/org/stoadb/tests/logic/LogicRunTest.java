package org.stoadb.tests.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stoadb.tests.Configuration;

/** The runner itself must notice each way in which a record can go wrong. */
class LogicRunTest {
    @Test
    void reportsEachRecordThatGoesWrong(@TempDir Path folder) throws SQLException {
        String file = """
                statement ok
                CREATE TABLE t (a INTEGER)

                statement count 1
                INSERT INTO t VALUES (1), (2)

                query
                SELECT a FROM t
                ----
                2
                1

                query rowsort
                SELECT a FROM t
                ----
                2
                1

                statement error 22012
                SELECT a FROM t

                statement error 22012
                SELECT a FROM missing

                statement ok
                SELECT 1 / (a - 2) FROM t

                skipif default
                statement ok
                SELECT a FROM missing
                """;
        try (LogicRun run = new LogicRun(Configuration.DEFAULT, folder)) {
            assertThat(run.failures(LogicFile.parse(file.lines().toList())))
                    .extracting(failure -> failure.substring(0, failure.indexOf(':')))
                    .containsExactly("line 4", "line 7", "line 19", "line 22", "line 25");
        }
    }

    @Test
    void refusesAQueryWithoutItsRows() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LogicFile.parse(List.of("", "query", "SELECT 1")))
                .withMessageContaining("line 2");
    }
}
