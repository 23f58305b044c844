package org.stoadb.tests.durability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamageTest {
    private static final long SEED = Long.getLong("seed", 1);
    private static final String QUERY =
            "SELECT sum(id * length(name)) || ' ' || max(note) || ' ' || sum(amount) FROM t";

    private Path path;
    private byte[] closed;
    private String answer;

    @BeforeEach
    void makeFile(@TempDir Path folder) throws SQLException, IOException {
        path = folder.resolve("damaged.stoa");
        try (Client client = Client.of(path)) {
            client.run("""
                    CREATE TABLE t (id BIGINT PRIMARY KEY, name VARCHAR, note VARCHAR, amount DECIMAL(12,2));
                    INSERT INTO t SELECT i, 'name ' || (i % 50), md5(i::VARCHAR), i * 1.25 FROM range(3000) r(i);
                    DELETE FROM t WHERE id % 100 = 0;
                    UPDATE t SET amount = 0 WHERE id = 7;
                    INSERT INTO t VALUES (-1, 'the last commit', 'z', 1)
                    """);
            answer = client.text(QUERY);
        }
        closed = Files.readAllBytes(path);
    }

    @Test
    void aFewChangedBytesGiveTheRightAnswerOrACorruptionError() throws IOException {
        changeBytes(60);
    }

    @Test
    @Tag("long")
    void twoThousandChangedBytesGiveTheRightAnswerOrACorruptionError() throws IOException {
        changeBytes(2000);
    }

    private void changeBytes(int count) throws IOException {
        Random random = new Random(SEED);
        int errors = 0;
        for (int round = 0; round < count; round++) {
            // The headers are small, and matter most.
            int offset =
                    round % 10 == 0 ? random.nextInt(2) * 4096 + random.nextInt(68) : random.nextInt(closed.length);
            damage(offset, 1 + random.nextInt(255));
            try (Client client = Client.of(path)) {
                assertThat(client.text(QUERY))
                        .as("offset %d, seed %d", offset, SEED)
                        .isEqualTo(answer);
                client.text("CHECK DATABASE");
            } catch (SQLException e) {
                assertThat(e.getSQLState())
                        .as("%s at offset %d, seed %d", e, offset, SEED)
                        .isEqualTo("XX001");
                assertThat(e.getMessage()).contains("at offset");
                errors++;
            }
        }
        System.out.println(errors + " of " + count + " changed bytes were reported, and the rest did no harm");
        assertThat(errors).isGreaterThan(count / 2);
    }

    @Test
    void damageNamesItsTableAndIsNotCopiedToABackup() throws IOException, SQLException {
        damage(closed.length / 3, 1);
        Path backup = path.resolveSibling("backup");
        try (Client client = Client.of(path)) {
            assertThatThrownBy(() -> client.run("CHECK DATABASE"))
                    .hasMessageMatching("table .*t.*: .* at offset \\d+.*");
            assertThatThrownBy(() -> client.run("BACKUP TO '" + backup + "'")).hasMessageContaining("is damaged");
        }
        assertThat(path.getParent().toFile().list()).containsOnly("damaged.stoa", "damaged.stoa.lock");
    }

    @Test
    void aTableThatIsDamagedAnywhereIsNamedAndCanBeDropped() throws IOException, SQLException {
        int dropped = 0;
        // The last commit's blocks, which are the inner ones, lie in whichever sector was free.
        for (int offset = 8192 + 40; offset < closed.length; offset += 4096) {
            damage(offset, 1);
            try (Client client = Client.of(path)) {
                client.run("CREATE TABLE other (a INTEGER)");
                try {
                    client.run("INSERT INTO t SELECT id + 10000, name, note, amount FROM t");
                } catch (SQLException e) {
                    assertThat(e.getMessage()).containsPattern("table \\S*t\\S*: .* at offset");
                    client.run("DROP TABLE t; VACUUM");
                    assertThat(client.text("CHECK DATABASE")).isEqualTo("ok");
                    dropped++;
                }
            } catch (SQLException e) {
                assertThatThrownBy(() -> Client.of(path), "only the catalog's own damage stops all")
                        .hasMessageContaining("is damaged");
            }
        }
        assertThat(dropped).isPositive();
    }

    @Test
    void aDamagedHeaderIsReportedToAReaderWhoChecksAndMendedByAWriter() throws IOException, SQLException {
        damage(4096 + 25, 1);
        try (Client reader = Client.of(path + "?read_only=true")) {
            assertThat(reader.text(QUERY)).isEqualTo(answer);
            assertThatThrownBy(() -> reader.run("CHECK DATABASE")).hasMessageContaining("header at offset 4096");
        }
        Client.of(path).close();
        assertThat(path).hasBinaryContent(closed);
    }

    private void damage(int offset, int bits) throws IOException {
        byte[] bytes = closed.clone();
        bytes[offset] ^= (byte) bits;
        Files.write(path, bytes);
    }
}
