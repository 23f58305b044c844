package org.stoadb.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;

class StreamingSnapshotTest {
    @Test
    void aScanThatStartsLateMissesTheTransactionsLaterChanges() throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:stoa::memory:");
                Statement reader = connection.createStatement();
                Statement writer = connection.createStatement()) {
            connection.setAutoCommit(false);
            writer.execute("SET threads = 1");
            writer.execute("CREATE TABLE steps AS SELECT 1 AS step");
            ResultSet rows = reader.executeQuery("""
                    WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + step FROM r, steps WHERE n < 5000)
                    SELECT n FROM r""");
            writer.execute("DELETE FROM steps");
            int count = 0;
            while (rows.next()) {
                count++;
            }
            assertThat(count).isEqualTo(5000);
        }
    }
}
