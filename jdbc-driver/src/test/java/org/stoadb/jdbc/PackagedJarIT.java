package org.stoadb.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The single jar is relocated and minimized, which loses any class that is found only by its name. */
class PackagedJarIT {
    private static final String JAR = "target/stoa-jdbc-all.jar";

    /** Runs in a JVM that has only the jar. It uses each library that Stoa brings, and must end by itself. */
    static final class Client {
        private static final String SCRIPT = """
                CREATE TABLE t AS SELECT i, i || repeat(md5(i::VARCHAR), 8) AS s FROM range(5000) AS r (i);
                UPDATE t SET i = -i WHERE i IN (SELECT max(i) FROM t);
                SELECT count(*), min(i), max(rank), max(regexp_replace(s, '.*', 'x')), '1.5'::DOUBLE,
                  json_extract_string('{"a": "b"}', '$.a')
                FROM (SELECT *, rank() OVER (ORDER BY i) AS rank FROM t JOIN t AS u USING (i, s))""";

        private Client() {}

        public static void main(String[] args) throws SQLException {
            Connection connection = DriverManager.getConnection(args[0]);
            ResultSet row = connection.createStatement().executeQuery(SCRIPT);
            row.next();
            for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
                System.out.print(row.getString(column) + " ");
            }
            System.out.print(DriverManager.drivers().count() + " ");
            try {
                connection.createStatement().execute("SELECT j FROM t");
            } catch (SQLException e) {
                System.out.print(e.getSQLState());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"default", "zstd"})
    void worksAloneAndSilently(String compression, @TempDir Path folder) throws Exception {
        Path output = folder.resolve("output");
        Process client = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        JAR + File.pathSeparator + "target/test-classes",
                        Client.class.getName(),
                        "jdbc:stoa:" + folder.resolve("test.db") + "?compression=" + compression)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();

        int status = client.waitFor();
        assertThat(output).hasContent("5000 -4999 5000 x 1.5 b 1 42703");
        assertThat(status).isZero();
    }

    @Test
    void holdsNoClassThatAHostMightHave() throws Exception {
        try (ZipFile jar = new ZipFile(JAR)) {
            assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
                    .allMatch(name -> name.startsWith("org/stoadb/") || name.startsWith("com/github/luben/zstd/"));
        }
    }
}
