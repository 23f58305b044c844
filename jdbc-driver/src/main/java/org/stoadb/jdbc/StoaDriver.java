package org.stoadb.jdbc;

import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.jdbc.base.SqlExceptions;
import org.stoadb.sql.Database;
import org.stoadb.sql.setting.Setting;

/** Opens {@code jdbc:stoa:PATH} and {@code jdbc:stoa::memory:}, with settings as in {@code ?threads=2&read_only=true}. */
public final class StoaDriver implements Driver {
    private static final String PREFIX = "jdbc:stoa:";

    static {
        try {
            DriverManager.registerDriver(new StoaDriver());
        } catch (SQLException e) {
            throw new ExceptionInInitializerError(e);
        }
    }

    @Override
    public boolean acceptsURL(String url) {
        return url.startsWith(PREFIX);
    }

    @Override
    public @Nullable Connection connect(String url, @Nullable Properties properties) throws SQLException {
        return acceptsURL(url) ? open(url, properties) : null;
    }

    private static Connection open(String url, @Nullable Properties properties) throws SQLException {
        String[] parts = url.substring(PREFIX.length()).split("\\?", 2);
        if (parts[0].startsWith("//")) {
            throw SqlExceptions.of(
                    SqlState.CANNOT_OPEN,
                    url + " names a server, but this driver opens files: write " + PREFIX + "PATH");
        }
        Map<String, String> settings = settingsAmong(properties);
        for (String pair : parts.length == 1 || parts[1].isEmpty() ? new String[0] : parts[1].split("&")) {
            String[] setting = pair.split("=", 2);
            settings.put(setting[0].toLowerCase(Locale.ROOT), setting.length == 1 ? "" : setting[1]);
        }
        return SqlExceptions.call(() -> {
            try (Database database = Database.open(parts[0], settings)) {
                return new StoaConnection(url, database.connect());
            }
        });
    }

    /** Pools and tools add properties of their own, such as {@code user}, so unknown ones are passed over. */
    private static Map<String, String> settingsAmong(@Nullable Properties properties) {
        Map<String, String> settings = new HashMap<>();
        if (properties != null) {
            Map<Object, Object> all = new HashMap<>(properties);
            properties.stringPropertyNames().forEach(name -> all.putIfAbsent(name, properties.getProperty(name)));
            all.forEach((name, value) ->
                    Setting.find(name.toString()).ifPresent(setting -> settings.put(setting.key(), value.toString())));
        }
        return settings;
    }

    @Override
    public DriverPropertyInfo[] getPropertyInfo(String url, @Nullable Properties properties) {
        Map<String, String> given = settingsAmong(properties);
        return Arrays.stream(Setting.values())
                .map(setting -> {
                    DriverPropertyInfo info = new DriverPropertyInfo(setting.key(), given.get(setting.key()));
                    info.description = setting.description();
                    return info;
                })
                .toArray(DriverPropertyInfo[]::new);
    }

    @Override
    public int getMajorVersion() {
        return Database.MAJOR_VERSION;
    }

    @Override
    public int getMinorVersion() {
        return Database.MINOR_VERSION;
    }

    @Override
    public boolean jdbcCompliant() {
        return false;
    }

    @Override
    public Logger getParentLogger() throws SQLFeatureNotSupportedException {
        throw new SQLFeatureNotSupportedException("the driver does not log", SqlState.NOT_SUPPORTED.code());
    }
}
