package org.stoadb.tests.durability;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/** A connection, with short ways to use it. */
record Client(Connection connection) implements AutoCloseable {
    /** Another copy of Stoa, which shares nothing with this one but the JVM. */
    private static final class OtherCopy {
        static final Driver DRIVER = load();

        private static Driver load() {
            try {
                List<URL> classPath = new ArrayList<>();
                for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
                    classPath.add(Path.of(entry).toUri().toURL());
                }
                return new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())
                        .loadClass("org.stoadb.jdbc.StoaDriver")
                        .asSubclass(Driver.class)
                        .getConstructor()
                        .newInstance();
            } catch (ReflectiveOperationException | IOException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    static Client of(Object location) throws SQLException {
        return new Client(DriverManager.getConnection("jdbc:stoa:" + location));
    }

    static Client inOtherClassLoader(Object location) throws SQLException {
        return new Client(OtherCopy.DRIVER.connect("jdbc:stoa:" + location, new Properties()));
    }

    void run(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    void run(String sql, long... parameters) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < parameters.length; i++) {
                statement.setLong(i + 1, parameters[i]);
            }
            statement.execute();
        }
    }

    ResultSet cursor(String sql) throws SQLException {
        Statement statement = connection.createStatement();
        statement.closeOnCompletion();
        return statement.executeQuery(sql);
    }

    String text(String sql) throws SQLException {
        try (ResultSet rows = cursor(sql)) {
            rows.next();
            return rows.getString(1);
        }
    }

    long number(String sql) throws SQLException {
        return Long.parseLong(text(sql));
    }

    /** Replaces a table by one of numbered rows that take about 8 bytes each, and that differ with the seed. */
    void fill(String table, long rows, long seed) throws SQLException {
        run("CREATE OR REPLACE TABLE " + table + " AS " + noise(rows, seed));
    }

    static String noise(long rows, long seed) {
        return "SELECT i, sin(i + " + seed + ") AS x FROM range(" + rows + ") r(i)";
    }

    /** Reads a cursor over {@link #noise} to its end, and counts the rows that are right. */
    static long countRightRows(ResultSet rows, long seed) throws SQLException {
        long right = 0;
        try (rows) {
            while (rows.next()) {
                right += Math.abs(rows.getDouble(2) - Math.sin((double) (rows.getLong(1) + seed))) < 1e-12 ? 1 : 0;
            }
        }
        return right;
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
