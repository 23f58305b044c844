package org.stoadb.bench;

import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A query's rows, in a form that two databases can be compared in. A value is a Double, a BigDecimal for any exact
 * number, a String or null.
 */
public record Answer(List<List<@Nullable Object>> rows) {
    /** Doubles may differ by this much, relative to their size, since threads add them up in any order. */
    private static final double TOLERANCE = 1e-9;

    public static Answer of(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            return of(result);
        }
    }

    public static Answer of(ResultSet result) throws SQLException {
        int width = result.getMetaData().getColumnCount();
        List<List<@Nullable Object>> rows = new ArrayList<>();
        while (result.next()) {
            List<@Nullable Object> row = new ArrayList<>(width);
            for (int column = 1; column <= width; column++) {
                row.add(read(result, column));
            }
            rows.add(row);
        }
        return new Answer(rows);
    }

    private static @Nullable Object read(ResultSet result, int column) throws SQLException {
        Object value = result.getObject(column);
        if (value instanceof Double || value instanceof Float) {
            return ((Number) value).doubleValue();
        } else if (value instanceof Number) {
            return new BigDecimal(value.toString()).stripTrailingZeros();
        } else if (value instanceof Timestamp) {
            return value.toString();
        }
        return result.getString(column);
    }

    /** The same rows in an order of their own, for comparing answers whose order is open. */
    public Answer sorted() {
        return new Answer(rows.stream().sorted(Answer::compareRows).toList());
    }

    /** The first difference, with rows taken in order; or nothing if the answers agree. */
    public Optional<String> differenceFrom(Answer expected) {
        if (rows.size() != expected.rows.size()) {
            return Optional.of(rows.size() + " rows, not " + expected.rows.size());
        }
        for (int i = 0; i < rows.size(); i++) {
            if (!rowsAreClose(rows.get(i), expected.rows.get(i))) {
                return Optional.of("row " + (i + 1) + " is " + rows.get(i) + ", not " + expected.rows.get(i));
            }
        }
        return Optional.empty();
    }

    private static boolean rowsAreClose(List<@Nullable Object> left, List<@Nullable Object> right) {
        boolean close = left.size() == right.size();
        for (int i = 0; close && i < left.size(); i++) {
            close = areClose(left.get(i), right.get(i));
        }
        return close;
    }

    private static boolean areClose(@Nullable Object left, @Nullable Object right) {
        if (left instanceof Number a && right instanceof Number b && (a instanceof Double || b instanceof Double)) {
            double size = Math.max(1, Math.min(Math.abs(a.doubleValue()), Math.abs(b.doubleValue())));
            return a.equals(b)
                    || (Double.isFinite(size) && Math.abs(a.doubleValue() - b.doubleValue()) <= TOLERANCE * size);
        }
        return Objects.equals(left, right);
    }

    private static int compareRows(List<@Nullable Object> left, List<@Nullable Object> right) {
        int comparison = Integer.compare(left.size(), right.size());
        for (int i = 0; comparison == 0 && i < left.size(); i++) {
            comparison = compareValues(left.get(i), right.get(i));
        }
        return comparison;
    }

    /** Drops the last digits of a double, so that rounding seldom changes the order of rows. */
    private static double coarse(Number number) {
        long bits = Double.doubleToLongBits(number.doubleValue() + 0.0);
        return Double.longBitsToDouble((bits + (1L << 28)) & -(1L << 29));
    }

    private static int compareValues(@Nullable Object left, @Nullable Object right) {
        if (left == null || right == null) {
            return Boolean.compare(left == null, right == null);
        } else if (left instanceof BigDecimal a && right instanceof BigDecimal b) {
            return a.compareTo(b);
        } else if (left instanceof Number a && right instanceof Number b) {
            return Double.compare(coarse(a), coarse(b));
        }
        return left.toString().compareTo(right.toString());
    }
}
