package org.stoadb.bench;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** The database that Stoa is compared with. */
public final class DuckDb {
    private DuckDb() {}

    /** Connects to a file, or with an empty name to memory, under the settings at which its SQL rules are Stoa's. */
    public static Connection connect(String file) throws SQLException {
        Connection connection = DriverManager.getConnection("jdbc:duckdb:" + file);
        try (Statement statement = connection.createStatement()) {
            statement.execute("SET integer_division = true");
            statement.execute("SET ieee_floating_point_ops = false");
        }
        return connection;
    }
}
