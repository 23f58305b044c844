package org.stoadb.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stoadb.sql.statement.Command;
import org.stoadb.type.DataType;

class PlanCacheTest {
    private final PlanCache cache = new PlanCache();
    private Session session;

    @BeforeEach
    void createTable() {
        try (Database database = Database.open(Database.IN_MEMORY, Map.of())) {
            session = database.connect();
        }
        session.execute("CREATE TABLE t AS SELECT i FROM range(100) AS r (i)");
    }

    @AfterEach
    void close() {
        session.close();
    }

    private Command plan(String sql, DataType... parameterTypes) {
        return session.describe(cache.get(sql, Returning.NOTHING), List.of(parameterTypes))
                .command();
    }

    @Test
    void aPlanOutlivesSmallChangesAndChangesElsewhere() {
        Command first = plan("SELECT sum(i) FROM t");
        session.execute("INSERT INTO t SELECT * FROM t");
        session.execute("CREATE TABLE other (a INTEGER)");
        assertThat(plan("SELECT sum(i) FROM t")).isSameAs(first);

        session.execute("INSERT INTO t SELECT * FROM range(201)");
        assertThat(plan("SELECT sum(i) FROM t")).isNotSameAs(first);
    }

    @Test
    void aPlanDependsOnTheTablesWithinItsViews() {
        session.execute("CREATE VIEW v AS SELECT i FROM t");
        assertThat(plan("FROM v")).isSameAs(plan("FROM v"));

        session.execute("ALTER TABLE t ALTER i TYPE DOUBLE");
        assertThat(plan("FROM v").columns().get(0).type()).isEqualTo(DataType.DOUBLE);
    }

    @Test
    void eachListOfParameterTypesHasItsPlan() {
        Command forIntegers = plan("SELECT i + ? FROM t", DataType.INTEGER);

        assertThat(plan("SELECT i + ? FROM t", DataType.DOUBLE)).isNotSameAs(forIntegers);
        assertThat(plan("SELECT i + ? FROM t", DataType.INTEGER)).isSameAs(forIntegers);
    }

    @Test
    void aFileIsReadAfresh(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("in.csv"), "a\n1\n");
        assertThat(plan("FROM '" + file + "'").columns()).hasSize(1);

        Files.writeString(file, "a,b\n1,2\n");
        assertThat(plan("FROM '" + file + "'").columns()).hasSize(2);
    }

    @Test
    void theLeastRecentlyUsedTextsLeave() {
        Template used = cache.get("SELECT 'used'", Returning.NOTHING);
        Template idle = cache.get("SELECT 'idle'", Returning.NOTHING);
        for (int i = 0; i < 1_100; i++) {
            cache.get("SELECT " + i, Returning.NOTHING);
            assertThat(cache.get("SELECT 'used'", Returning.NOTHING)).isSameAs(used);
        }

        assertThat(cache.get("SELECT 'idle'", Returning.NOTHING)).isNotSameAs(idle);
    }
}
