package org.stoadb.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLNonTransientConnectionException;
import java.sql.SQLTransactionRollbackException;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConnectionTest extends DriverTestBase {
    @TempDir
    Path folder;

    private Connection open(String settings) throws SQLException {
        return DriverManager.getConnection("jdbc:stoa:" + folder.resolve("test.db") + settings);
    }

    @Test
    void theUrlOverridesPropertiesAndForeignPropertiesAreIgnored() throws SQLException {
        Properties properties = new Properties();
        properties.put("user", "anyone");
        properties.put("threads", 7);
        properties.put("memoryLimit", "20MB");
        try (Connection other = DriverManager.getConnection("jdbc:stoa::memory:?threads=5", properties)) {
            assertThat(query(other, "SHOW threads")).containsExactly("5");
            assertThat(query(other, "SHOW memory_limit")).containsExactly("20MB");
        }
    }

    @Test
    void badSettingsLeaveNoFile() {
        assertFails("42704", () -> open("?thraeds=2"));
        assertFails("22023", () -> open("?memory_limit=plenty"));
        assertThat((Throwable) assertFails("08001", () -> open("?read_only=true")))
                .isInstanceOf(SQLNonTransientConnectionException.class);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void othersSeeOnlyWhatIsCommitted() throws SQLException {
        try (Connection writer = open("");
                Connection other = open("?busy_timeout=10")) {
            writer.createStatement().execute("CREATE TABLE t (a INTEGER); CREATE TEMP TABLE mine (a INTEGER)");
            assertFails("25000", writer::commit);
            writer.setAutoCommit(false);
            writer.createStatement().execute("INSERT INTO t VALUES (1)");
            assertThat(query(other, "SELECT a FROM t")).isEmpty();
            assertThat(query(other, "SHOW TABLES")).containsExactly("t");
            assertThat((Throwable)
                            assertFails("40001", () -> other.createStatement().execute("DELETE FROM t")))
                    .isInstanceOf(SQLTransactionRollbackException.class);
            writer.rollback();
            writer.createStatement().execute("INSERT INTO t VALUES (2)");
            writer.setAutoCommit(true);
            assertThat(query(other, "SELECT a FROM t")).containsExactly("2");

            writer.setAutoCommit(false);
            writer.createStatement().execute("INSERT INTO t VALUES (3)");
        }
        try (Connection reopened = open("")) {
            assertThat(query(reopened, "SELECT a FROM t")).containsExactly("2");
        }
    }

    @Test
    void aReadOnlyUrlCannotBeUndone() throws SQLException {
        open("").close();
        try (Connection reader = open("?read_only=true")) {
            reader.setReadOnly(false);
            assertThat(reader.isReadOnly()).isTrue();
            assertFails("25006", () -> reader.createStatement().execute("SET read_only = false"));
            assertFails("25006", () -> reader.createStatement().execute("CREATE TABLE t (a INTEGER)"));
        }
    }

    @Test
    void closingEndsStatementsAndResults() throws SQLException {
        ResultSet rows = row("SELECT * FROM range(1000000)");
        connection.close();

        assertThat(connection.isValid(0)).isFalse();
        assertFails("24000", rows::next);
        assertFails("08003", () -> statement.execute("SELECT 1"));
    }

    @Test
    void anImportsReceiptIsAWarning() throws Exception {
        Path file = Files.writeString(folder.resolve("in.csv"), "name,id\nAda,1\nAlan,2\n");
        statement.execute(
                "CREATE TABLE t (n INTEGER GENERATED ALWAYS AS IDENTITY, id INTEGER CHECK (id < 3), name VARCHAR)");

        assertThat(statement.executeUpdate("COPY t FROM '" + file + "' (FORMAT csv, HEADER true)"))
                .isEqualTo(2);
        assertThat(statement.getWarnings().getMessage()).contains("2 rows");
        assertThat(query("SELECT * FROM t")).containsExactly("1 1 Ada", "2 2 Alan");

        Files.writeString(file, "id\n3\n");
        assertFails("23514", () -> statement.execute("COPY t (id) FROM '" + file + "' (HEADER)"));
        statement.execute("COPY t FROM '" + file + "' (REPLACE, types {'id': 'DOUBLE'}, nullstr ['-', '?'])");
        assertThat(query("SELECT * FROM t")).containsExactly("3.0");
    }
}
