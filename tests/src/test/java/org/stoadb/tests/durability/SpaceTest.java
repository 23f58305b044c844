package org.stoadb.tests.durability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpaceTest {
    private Path path;
    private Path backup;
    private Client client;

    @BeforeEach
    void open(@TempDir Path folder) throws SQLException {
        path = folder.resolve("space.stoa");
        backup = folder.resolve("backup.stoa");
        client = Client.of(path);
    }

    @AfterEach
    void close() throws SQLException {
        client.close();
    }

    @Test
    void replacingASmallTableReusesItsSpace() throws SQLException, IOException {
        replaceFiftyTimes(30_000);
    }

    @Test
    @Tag("long")
    void replacingATableOf100MegabytesReusesItsSpace() throws SQLException, IOException {
        assertThat(replaceFiftyTimes(14_000_000)).isGreaterThan(100_000_000);
    }

    private long replaceFiftyTimes(int rows) throws SQLException, IOException {
        client.fill("t", rows, 0);
        long liveBytes = Files.size(path);
        long mostBytes = 0;
        for (int round = 0; round < 50; round++) {
            client.run("CREATE OR REPLACE TABLE t AS SELECT i, -x AS x FROM t");
            mostBytes = Math.max(mostBytes, Files.size(path));
        }
        System.out.println("A table of " + liveBytes + " bytes took at most " + mostBytes);
        assertThat(mostBytes).isLessThan(3 * liveBytes);
        assertThat(Client.countRightRows(client.cursor("SELECT * FROM t"), 0)).isEqualTo(rows);
        return liveBytes;
    }

    @Test
    void vacuumShrinksTheFileToItsLiveRowsBesideAnIdleConnection() throws SQLException, IOException {
        client.fill("dropped", 200_000, 1);
        client.fill("t", 300_000, 0);
        long bytesPerRow = Files.size(path) / 500_000 + 1;
        try (Client idle = Client.inOtherClassLoader(path)) {
            assertThat(idle.number("SELECT count(x) FROM t")).isEqualTo(300_000);
            client.run("DROP TABLE dropped; DELETE FROM t WHERE i % 3 = 0; VACUUM");
            assertThat(Files.size(path)).isLessThan(210_000 * bytesPerRow);
            assertThat(Client.countRightRows(idle.cursor("SELECT * FROM t"), 0)).isEqualTo(200_000);

            client.run("DROP TABLE t; VACUUM");
            assertThat(Files.size(path)).isLessThan(20_000);
            assertThat(idle.text("CHECK DATABASE")).isEqualTo("ok");
        }
    }

    @Test
    void aBackupHoldsTheLastCommitWhileAnotherConnectionWrites() throws SQLException {
        client.fill("t", 20_000, 0);
        client.run("CREATE UNIQUE INDEX ON t (i); CREATE VIEW v AS SELECT * FROM t");
        try (Client writer = Client.of(path)) {
            writer.run("BEGIN; DELETE FROM t");
            client.run("BACKUP TO '" + backup + "'");
            writer.run("COMMIT");
        }
        assertThatThrownBy(() -> client.run("BACKUP TO '" + backup + "'")).hasMessageContaining("it exists");
        assertThat(path.getParent().toFile().list()).containsOnly("space.stoa", "space.stoa.lock", "backup.stoa");
        try (Client restored = Client.of(backup)) {
            assertThat(Client.countRightRows(restored.cursor("SELECT * FROM v"), 0))
                    .isEqualTo(20_000);
            assertThatThrownBy(() -> restored.run("INSERT INTO t VALUES (1, 1)"))
                    .hasMessageContaining("key");
            assertThat(restored.text("CHECK DATABASE")).isEqualTo("ok");
        }
    }

    @Test
    void aDatabaseInMemoryCanBeBackedUp() throws SQLException {
        try (Client memory = Client.of(":memory:")) {
            memory.fill("t", 20_000, 0);
            memory.run("BACKUP TO '" + backup + "'");
        }
        try (Client restored = Client.of(backup)) {
            assertThat(Client.countRightRows(restored.cursor("SELECT * FROM t"), 0))
                    .isEqualTo(20_000);
        }
    }
}
