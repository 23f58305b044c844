package org.stoadb.jdbc.metadata;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A query on {@code information_schema}, narrowed by those of a caller's arguments that are not null. */
final class Listing {
    private final String select;
    private final List<String> conditions = new ArrayList<>(List.of("TRUE"));
    private final List<String> arguments = new ArrayList<>();

    Listing(String select) {
        this.select = select;
    }

    /** No rows, in columns that are text unless marked as in {@code SCOPE:SMALLINT}. */
    static Listing empty(String columns) {
        StringJoiner select = new StringJoiner(", ", "SELECT ", " FROM information_schema.schemata");
        for (String column : columns.strip().split("\\s+", -1)) {
            String[] parts = column.split(":", 2);
            select.add("CAST(NULL AS " + (parts.length == 1 ? "VARCHAR" : parts[1]) + ") AS \"" + parts[0] + '"');
        }
        return new Listing(select.toString()).where("FALSE");
    }

    Listing where(String condition) {
        conditions.add(condition);
        return this;
    }

    Listing like(String column, @Nullable String pattern) {
        return pattern == null ? this : where(column + " ILIKE ? ESCAPE '\\'").given(List.of(pattern));
    }

    Listing named(String column, @Nullable String name) {
        return name == null ? this : where("lower(" + column + ") = lower(?)").given(List.of(name));
    }

    Listing among(String column, String @Nullable [] values) {
        if (values == null) {
            return this;
        }
        String marks = String.join(", ", Collections.nCopies(values.length, "?"));
        return where(values.length == 0 ? "FALSE" : column + " IN (" + marks + ")")
                .given(List.of(values));
    }

    private Listing given(List<String> values) {
        arguments.addAll(values);
        return this;
    }

    /** Runs the query, sorted by the columns at the given positions. */
    ResultSet run(Connection connection, String order) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(
                select + " WHERE " + String.join(" AND ", conditions) + " ORDER BY " + order,
                ResultSet.TYPE_SCROLL_INSENSITIVE,
                ResultSet.CONCUR_READ_ONLY);
        statement.closeOnCompletion();
        for (int i = 0; i < arguments.size(); i++) {
            statement.setString(i + 1, arguments.get(i));
        }
        return statement.executeQuery();
    }
}
