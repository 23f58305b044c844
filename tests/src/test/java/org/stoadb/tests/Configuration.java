package org.stoadb.tests;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import org.stoadb.engine.pipeline.Settings.FastPath;

/** Settings under which every answer must stay the same. */
public record Configuration(String name, Map<String, String> settings) {
    public static final Configuration DEFAULT = new Configuration("default", Map.of());
    public static final Configuration TINY_BATCHES = new Configuration("tiny_batches", Map.of("batch_rows", "3"));

    public static List<Configuration> all() {
        List<Configuration> all = new ArrayList<>(List.of(
                DEFAULT,
                TINY_BATCHES,
                new Configuration("one_thread", Map.of("threads", "1")),
                // Small tables fill too few ordinary batches to give several threads work.
                new Configuration("eight_threads", Map.of("threads", "8", "batch_rows", "7"))));
        for (FastPath path : FastPath.values()) {
            String name = path.name().toLowerCase(Locale.ROOT);
            all.add(new Configuration("no_" + name, Map.of("disabled_fast_paths", name)));
        }
        return all;
    }

    public Connection connect(String location) throws SQLException {
        Properties properties = new Properties();
        properties.setProperty("time_zone", "UTC");
        properties.putAll(settings);
        return DriverManager.getConnection("jdbc:stoa:" + location, properties);
    }

    public Connection connectInMemory() throws SQLException {
        return connect(":memory:");
    }

    @Override
    public String toString() {
        return name;
    }
}
