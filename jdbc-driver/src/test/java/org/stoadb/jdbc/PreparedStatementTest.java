package org.stoadb.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.math.BigDecimal;
import java.sql.BatchUpdateException;
import java.sql.ParameterMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Calendar;
import java.util.List;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;

class PreparedStatementTest extends DriverTestBase {
    @Test
    void aBatchCastsEachValueFromItsOwnType() throws SQLException {
        statement.execute("CREATE TABLE t (id INTEGER GENERATED ALWAYS AS IDENTITY, price DECIMAL(6,2), note VARCHAR)");
        PreparedStatement insert = connection.prepareStatement(
                "INSERT INTO t (price, note) VALUES (?, 'x')", Statement.RETURN_GENERATED_KEYS);
        for (Object price : new Object[] {1, 2.5, "3.25", new BigDecimal("4.005"), null}) {
            insert.setObject(1, price);
            insert.addBatch();
        }

        assertThat(insert.executeBatch()).containsExactly(1, 1, 1, 1, 1);
        assertThat(lines(insert.getGeneratedKeys())).containsExactly("1", "2", "3", "4", "5");
        assertThat(query("SELECT price FROM t")).containsExactly("1.00", "2.50", "3.25", "4.01", "null");
    }

    @Test
    void aBatchRunsInOrderAndWhollyOrNotAtAll() throws SQLException {
        statement.execute("CREATE TABLE t (id INTEGER PRIMARY KEY, n INTEGER CHECK (n < 4))");
        PreparedStatement count =
                connection.prepareStatement("INSERT INTO t VALUES (?, 1) ON CONFLICT DO UPDATE SET n = n + 1");

        assertThat(batch(count, 1, 2, 1)).containsExactly(1, 1, 1);
        BatchUpdateException failure = (BatchUpdateException) assertFails("23514", () -> batch(count, 3, 1, 1));
        assertThat(failure.getUpdateCounts()).isEmpty();
        assertThat(query("SELECT * FROM t")).containsExactly("1 2", "2 1");
        assertThat(batch(connection.prepareStatement("DELETE FROM t WHERE id <= ?"), 0, 2, 2))
                .containsExactly(0, 2, 0);
    }

    private static int[] batch(PreparedStatement prepared, int... values) throws SQLException {
        for (int value : values) {
            prepared.setInt(1, value);
            prepared.addBatch();
        }
        return prepared.executeBatch();
    }

    @Test
    void aParameterKeepsItsValueWhateverTheColumnsType() throws SQLException {
        statement.execute("CREATE TABLE t AS SELECT 2 AS a, DATE '2024-01-02' AS d");
        PreparedStatement select = connection.prepareStatement("SELECT count(*) FROM t WHERE a >= ? AND d = ? LIMIT ?");
        select.setString(2, "2024-01-02");
        select.setInt(3, 1);
        for (Object bound : List.of(2, 1.5, "2", new BigDecimal("1.999"))) {
            select.setObject(1, bound);
            assertThat(lines(select.executeQuery())).containsExactly("1");
        }
        for (Object bound : new Object[] {2.1, new BigDecimal("2.001"), Long.MAX_VALUE, null}) {
            select.setObject(1, bound);
            assertThat(lines(select.executeQuery())).containsExactly("0");
        }
    }

    @Test
    void followsChangesToItsTables() throws SQLException {
        statement.execute("CREATE TABLE t AS SELECT 1 AS a");
        PreparedStatement select = connection.prepareStatement("SELECT * FROM t;");
        assertThat(lines(select.executeQuery())).containsExactly("1");

        statement.execute("ALTER TABLE t ADD b VARCHAR DEFAULT 'x'");
        assertThat(lines(select.executeQuery())).containsExactly("1 x");
        statement.execute("CREATE TEMP TABLE t AS SELECT 'temporary'");
        assertThat(lines(select.executeQuery())).containsExactly("temporary");
        statement.execute("DROP TABLE t; DROP TABLE t");
        assertFails("42P01", select::executeQuery);
    }

    @Test
    void describesItselfBeforeRunning() throws SQLException {
        statement.execute("CREATE TABLE t (name VARCHAR(9), price DECIMAL(6,2))");
        PreparedStatement update =
                connection.prepareStatement("UPDATE t SET price = ? WHERE name = ? RETURNING price AS p");

        ParameterMetaData parameters = update.getParameterMetaData();
        assertThat(parameters.getParameterType(1)).isEqualTo(Types.DECIMAL);
        assertThat(parameters.getScale(1)).isEqualTo(2);
        assertThat(parameters.getParameterType(2)).isEqualTo(Types.VARCHAR);
        assertThat(update.getMetaData().getColumnLabel(1)).isEqualTo("p");
        assertThat(update.getMetaData().getPrecision(1)).isEqualTo(6);
        assertThat(connection.prepareStatement("DELETE FROM t").getMetaData()).isNull();
    }

    @Test
    void setters() throws SQLException {
        PreparedStatement select = connection.prepareStatement("SELECT ?, ?, ?, ?, ?");
        select.setCharacterStream(1, new StringReader("abcdef"), 3);
        select.setObject(2, "2024-02-29", Types.DATE);
        select.setObject(3, 1.005f, Types.DECIMAL, 2);
        select.setArray(4, connection.createArrayOf("DATE", new Object[] {LocalDate.EPOCH, null}));
        assertFails("07001", select::executeQuery);
        assertFails("07009", () -> select.setInt(6, 0));
        assertFails("42804", () -> select.setObject(5, new Object()));
        select.setNull(5, Types.INTEGER);

        assertThat(lines(select.executeQuery())).containsExactly("abc 2024-02-29 1.01 [1970-01-01, NULL] null");
    }

    @Test
    void timestampsDoNotShift() throws SQLException {
        statement.execute("SET time_zone = 'Asia/Tokyo'; CREATE TABLE t (wall TIMESTAMP, moment TIMESTAMPTZ)");
        Calendar oslo = Calendar.getInstance(TimeZone.getTimeZone("Europe/Oslo"));
        Timestamp firstOfTwoHalfPastTwos = Timestamp.from(Instant.parse("2024-10-27T00:30:00.123456Z"));
        Timestamp summer = Timestamp.from(Instant.parse("2024-07-01T10:00:00.123456Z"));
        PreparedStatement insert = connection.prepareStatement("INSERT INTO t VALUES (?, ?)");
        insert.setTimestamp(1, summer, oslo);
        insert.setTimestamp(2, firstOfTwoHalfPastTwos, oslo);
        insert.execute();

        ResultSet row = row("SELECT * FROM t");
        assertThat(row.getString(1)).isEqualTo("2024-07-01 12:00:00.123456");
        assertThat(row.getTimestamp(1, oslo).toInstant()).isEqualTo(summer.toInstant());
        assertThat(row.getTimestamp(2).toInstant()).isEqualTo(firstOfTwoHalfPastTwos.toInstant());
    }
}
