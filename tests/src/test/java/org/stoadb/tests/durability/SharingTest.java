package org.stoadb.tests.durability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.SQLTransactionRollbackException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.engine.store.Store;
import org.stoadb.engine.store.TemporarySchema;
import org.stoadb.engine.store.Transaction;
import org.stoadb.engine.store.TransactionOptions;
import org.stoadb.error.StoaException;
import org.stoadb.storage.encoding.Compression;

/** A copy of Stoa in another class loader shares a file by the same means as another process. */
class SharingTest {
    private static final int ROWS = 30_000;

    private Path path;
    private Path lockFile;
    private Client here;

    @BeforeEach
    void open(@TempDir Path folder) throws SQLException {
        path = folder.resolve("shared.stoa");
        lockFile = folder.resolve("shared.stoa.lock");
        here = Client.of(path + "?threads=1");
        here.fill("t", ROWS, 0);
    }

    @AfterEach
    void close() throws SQLException {
        here.close();
    }

    private static void churn(Client client) throws SQLException {
        for (int seed = 101; seed < 105; seed++) {
            client.fill("t", ROWS, seed);
        }
    }

    @Test
    void writersTakeTurnsAndReadersKeepTheirSnapshot() throws SQLException {
        try (Client other = Client.inOtherClassLoader(path + "?busy_timeout=20")) {
            here.run("BEGIN; DELETE FROM t WHERE i > 0");
            other.run("BEGIN");
            assertThat(other.number("SELECT count(*) FROM t")).isEqualTo(ROWS);
            assertThatThrownBy(() -> other.run("DROP TABLE t")).isInstanceOf(SQLTransactionRollbackException.class);

            here.run("COMMIT");
            assertThat(other.number("SELECT count(*) FROM t")).isEqualTo(ROWS);
            assertThatThrownBy(() -> other.run("DROP TABLE t")).hasMessageContaining("has committed since");

            other.run("ROLLBACK; ALTER TABLE t ADD COLUMN note VARCHAR DEFAULT 'seen'");
            assertThat(here.text("SELECT note FROM t")).isEqualTo("seen");
        }
    }

    @Test
    void aCursorHoldsOnlyItsOwnSnapshot() throws SQLException, IOException {
        long tableBytes = Files.size(path);
        try (Client other = Client.inOtherClassLoader(path)) {
            ResultSet cursor = here.cursor("SELECT * FROM t");
            churn(other);
            churn(here);
            churn(other);
            assertThat(Files.size(path)).isLessThan(4 * tableBytes);
            assertThat(Client.countRightRows(cursor, 0)).isEqualTo(ROWS);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ROLLBACK", "DROP TABLE t; COMMIT", "COMMIT"})
    void aCursorOverItsOwnChangesOutlivesItsTransaction(String ending) throws SQLException {
        try (Client other = Client.inOtherClassLoader(path)) {
            here.run("BEGIN");
            here.fill("t", ROWS, 7);
            ResultSet cursor = here.cursor("SELECT * FROM t");
            here.run(ending);
            churn(here);
            churn(other);
            churn(here);
            assertThat(Client.countRightRows(cursor, 7)).isEqualTo(ROWS);
            assertThat(other.text("CHECK DATABASE")).isEqualTo("ok");
        }
    }

    @Test
    void oneWhoCannotWriteTheLockFileReadsBesideAWriter() throws SQLException, IOException {
        Path protectedName = Files.createLink(path.resolveSibling("protected.stoa"), path);
        // Unlike permissions, this stops root too.
        Files.createDirectory(path.resolveSibling("protected.stoa.lock"));
        try (Client guest = Client.inOtherClassLoader(protectedName + "?threads=1")) {
            ResultSet cursor = guest.cursor("SELECT * FROM t");
            churn(here);
            assertThat(Client.countRightRows(cursor, 0)).isEqualTo(ROWS);
            assertThat(Client.countRightRows(guest.cursor("SELECT * FROM t"), 104))
                    .isEqualTo(ROWS);
            assertThatThrownBy(() -> guest.run("DROP TABLE t")).hasMessageContaining("lock file cannot be written");

            long size = Files.size(path);
            churn(here);
            assertThat(Files.size(path)).isLessThanOrEqualTo(size);
        }
    }

    @Test
    void theTurnIsKeptWhenAnotherClassLoaderClosesAndTheHostCopiesTheFile() throws SQLException, IOException {
        here.run("BEGIN; DELETE FROM t");
        Client.inOtherClassLoader(path).close();
        Files.copy(path, path.resolveSibling("copy"));
        assertThat(tryToWriteInAnotherProcess()).contains("another transaction has been writing");
        here.run("COMMIT");
        assertThat(tryToWriteInAnotherProcess()).isEqualTo("written");
    }

    @Test
    void aSecondLockFileIsRefused() throws IOException {
        Path link = Files.createLink(path.resolveSibling("link"), path);
        assertThatThrownBy(() -> Client.of(link)).hasMessageContaining("open under another name");
        Files.delete(lockFile);
        assertThat(tryToWriteInAnotherProcess()).contains("lock file was deleted");
    }

    @Test
    void aWaitForTheTurnEndsWithItsStatement() throws SQLException {
        here.run("BEGIN; DELETE FROM t");
        try (Client waiter = Client.of(path + "?busy_timeout=600000");
                Statement statement = waiter.connection().createStatement()) {
            statement.setQueryTimeout(1);
            assertThatThrownBy(() -> statement.execute("INSERT INTO t VALUES (1, 1)"))
                    .isInstanceOf(SQLTimeoutException.class);
            here.run("COMMIT");
            waiter.run("INSERT INTO t VALUES (1, 1)");
        }
    }

    @Test
    void anInterruptFailsItsStatementAlone() throws SQLException {
        here.run("BEGIN; DELETE FROM t WHERE i >= 10");
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> here.fill("t", ROWS, 1)).hasMessageContaining("interrupted");
            here.connection().commit();
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(here.number("SELECT count(*) FROM t")).isEqualTo(10);
    }

    @Test
    void closingFromAnotherThreadStopsALoadAndFreesTheTurn() throws Exception {
        Client loader = Client.of(path);
        long size = Files.size(path);
        Thread closer = new Thread(() -> {
            try (loader) {
                while (Files.size(path) == size) {
                    Thread.sleep(1);
                }
            } catch (IOException | InterruptedException | SQLException e) {
                throw new IllegalStateException(e);
            }
        });
        closer.start();
        assertThatThrownBy(() -> loader.fill("t", 2_000_000_000, 1)).hasMessageContaining("connection was closed");
        closer.join();
        here.run("INSERT INTO t VALUES (-1, 9)");
        assertThat(Client.countRightRows(here.cursor("SELECT * FROM t"), 0)).isEqualTo(ROWS);
    }

    @Test
    void savepointsOfJdbcAreToldApartByIdentity() throws SQLException {
        here.connection().setAutoCommit(false);
        Savepoint first = here.connection().setSavepoint("same");
        here.run("DELETE FROM t");
        Savepoint second = here.connection().setSavepoint("same");
        here.connection().rollback(first);
        assertThat(here.number("SELECT count(*) FROM t")).isEqualTo(ROWS);
        assertThatThrownBy(() -> here.connection().releaseSavepoint(second)).hasMessageContaining("does not exist");
        here.connection().releaseSavepoint(first);
        assertThat(here.connection().setSavepoint().getSavepointId()).isPositive();
    }

    private String tryToWriteInAnotherProcess() throws IOException {
        try (Child child = Child.start(ImpatientWriter.class, path)) {
            return child.output().readLine();
        }
    }

    static final class ImpatientWriter {
        public static void main(String[] arguments) {
            TransactionOptions options = new TransactionOptions(false, Compression.DEFAULT, Duration.ZERO);
            try (Store store = Store.open(Path.of(arguments[0]), false);
                    Transaction transaction = store.begin(new TemporarySchema(new MemoryBudget(0)), options)) {
                transaction.createSchema("other");
                transaction.commit();
                System.out.println("written");
            } catch (StoaException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
