package org.stoadb.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test an empty database. */
abstract class DriverTestBase {
    Connection connection;
    Statement statement;

    @BeforeEach
    void connect() throws SQLException {
        connection = DriverManager.getConnection("jdbc:stoa::memory:?time_zone=UTC");
        statement = connection.createStatement();
    }

    @AfterEach
    void disconnect() throws SQLException {
        connection.close();
    }

    /** The result of a query, on its first row. */
    ResultSet row(String sql) throws SQLException {
        ResultSet rows = connection.createStatement().executeQuery(sql);
        assertThat(rows.next()).isTrue();
        return rows;
    }

    List<String> query(String sql) throws SQLException {
        return query(connection, sql);
    }

    static List<String> query(Connection connection, String sql) throws SQLException {
        return lines(connection.createStatement().executeQuery(sql));
    }

    /** Each row as the text of the labelled columns, or else of all, parted by spaces. */
    static List<String> lines(ResultSet rows, String... labels) throws SQLException {
        try (rows) {
            List<String> lines = new ArrayList<>();
            int count = labels.length > 0 ? labels.length : rows.getMetaData().getColumnCount();
            while (rows.next()) {
                StringJoiner line = new StringJoiner(" ");
                for (int i = 0; i < count; i++) {
                    line.add(labels.length > 0 ? rows.getString(labels[i]) : rows.getString(i + 1));
                }
                lines.add(line.toString());
            }
            return lines;
        }
    }

    static SQLException assertFails(String state, ThrowingCallable call) {
        SQLException failure = catchThrowableOfType(SQLException.class, call);
        assertThat((Throwable) failure).as("a failure with SQLSTATE %s", state).isNotNull();
        assertThat(failure.getSQLState()).as(failure.getMessage()).isEqualTo(state);
        return failure;
    }
}
