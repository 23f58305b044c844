package org.stoadb.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.sql.Date;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Struct;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ResultSetTest extends DriverTestBase {
    static List<Object> values() {
        return List.of(
                true,
                (byte) -128,
                (short) 300,
                Integer.MIN_VALUE,
                Long.MAX_VALUE,
                0.1f,
                Double.NaN,
                new BigDecimal("-0.050"),
                new BigDecimal("12345678901234567890123456.789012345678"),
                "日本 😀",
                new byte[] {0, -1},
                LocalDate.of(1, 1, 1),
                LocalTime.of(23, 59, 59, 999_999_000),
                LocalDateTime.of(1582, 10, 10, 1, 2, 3, 4_000),
                OffsetDateTime.parse("2024-03-31T01:30Z"),
                Instant.parse("1969-12-31T23:59:59.999999Z"),
                Date.valueOf("1500-02-28"),
                Duration.ofHours(-30),
                Period.of(1, 2, 3),
                new UUID(-1, 1));
    }

    @ParameterizedTest
    @MethodSource("values")
    void aValueComesBackAsItWent(Object value) throws SQLException {
        PreparedStatement select = connection.prepareStatement("SELECT ?");
        select.setObject(1, value);
        ResultSet rows = select.executeQuery();
        assertThat(rows.next()).isTrue();

        assertThat((Object) rows.getObject(1, value.getClass())).isEqualTo(value);
        assertThat(rows.getObject(1).getClass().getName())
                .isEqualTo(rows.getMetaData().getColumnClassName(1));
    }

    @Test
    void gettersConvertButNeverWrap() throws SQLException {
        ResultSet row =
                row("SELECT -2.9, ' 42 ', 3000000000, 'soon', 1e300, '2024-02-29 10:00:00', true, DATE '2024-01-01'");

        assertThat(row.getInt(1)).isEqualTo(-2);
        assertThat(row.getDouble(1)).isEqualTo(-2.9);
        assertThat(row.getShort(2)).isEqualTo((short) 42);
        assertThat(row.getBoolean(3)).isTrue();
        assertThat(row.getTimestamp(6).toLocalDateTime()).isEqualTo(LocalDateTime.of(2024, 2, 29, 10, 0));
        assertThat(row.getBigDecimal(7)).isEqualTo(BigDecimal.ONE);
        assertThat(row.getObject(8, LocalDateTime.class)).isEqualTo(LocalDateTime.of(2024, 1, 1, 0, 0));
        assertFails("22003", () -> row.getInt(3));
        assertFails("22018", () -> row.getLong(4));
        assertFails("22003", () -> row.getLong(5));
        assertFails("22003", () -> row.getFloat(5));
        assertFails("22018", () -> row.getDouble(8));
        assertFails("22018", () -> row.getObject(1, Thread.class));
    }

    @Test
    void nullsAndLabels() throws SQLException {
        ResultSet row = row("SELECT NULL::INTEGER AS Gap, 1 AS n, 2 AS n");

        assertThat(row.getInt("gap")).isZero();
        assertThat(row.wasNull()).isTrue();
        assertThat(row.getObject(1, Integer.class)).isNull();
        assertThat(row.getInt("N")).isEqualTo(1);
        assertThat(row.wasNull()).isFalse();
        assertFails("42703", () -> row.getInt("other"));
        assertFails("07009", () -> row.getInt(0));
        assertThat(row.next()).isFalse();
        assertFails("24000", () -> row.getInt(1));
    }

    @Test
    void nestedValues() throws SQLException {
        ResultSet row = row("SELECT [1, NULL], {'day': DATE '2024-01-02', 'n': 3}, map(['k'], [1])");

        assertThat((Object[]) row.getArray(1).getArray()).containsExactly(1, null);
        assertThat(lines(row.getArray(1).getResultSet())).containsExactly("1 1", "2 null");
        assertThat((List<?>) row.getObject(1, List.class)).hasSize(2);
        assertThat(((Struct) row.getObject(2)).getAttributes()).containsExactly(Date.valueOf("2024-01-02"), 3);
        assertThat(row.getObject(3)).isEqualTo(Map.of("k", 1));
    }

    @Test
    void knowsItsPlaceAcrossBatches() throws SQLException {
        statement.execute("SET batch_rows = 3; CREATE TABLE t AS SELECT 'v' || (i % 4) AS v FROM range(9) AS r (i)");
        ResultSet rows = statement.executeQuery("SELECT v FROM t");
        assertThat(rows.isBeforeFirst()).isTrue();

        for (int row = 1; row <= 9; row++) {
            assertThat(rows.next()).isTrue();
            assertThat(rows.isLast()).isEqualTo(row == 9);
            assertThat(rows.isLast()).isEqualTo(row == 9);
            assertThat(rows.getRow()).isEqualTo(row);
            assertThat(rows.getString(1)).isEqualTo("v" + (row - 1) % 4);
        }
        assertThat(rows.next()).isFalse();
        assertThat(rows.isAfterLast()).isTrue();
        assertFails("24000", rows::previous);
    }

    @Test
    void scrolls() throws SQLException {
        ResultSet rows = connection
                .createStatement(ResultSet.TYPE_SCROLL_INSENSITIVE, ResultSet.CONCUR_READ_ONLY)
                .executeQuery("SELECT i FROM range(1, 5001) AS r (i)");

        assertThat(rows.last()).isTrue();
        assertThat(rows.getRow()).isEqualTo(5000);
        assertThat(rows.relative(-4000)).isTrue();
        assertThat(rows.getInt(1)).isEqualTo(1000);
        assertThat(rows.absolute(6000)).isFalse();
        assertThat(rows.previous()).isTrue();
        assertThat(rows.isLast()).isTrue();
        rows.beforeFirst();
        assertThat(lines(rows)).hasSize(5000);
    }
}
