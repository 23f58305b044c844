package org.stoadb.tests.sqlite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A statement or query of SQLite's sqllogictest.
 *
 * @param header such as {@code statement ok} or {@code query IRT rowsort}, in words
 * @param expected a line for each value, or one line with their number and hash
 */
record SqliteRecord(String place, List<String> header, String sql, List<String> expected) {
    private static final Pattern NUMBER = Pattern.compile("-?[0-9.]+(E[-+]?[0-9]+)?");

    boolean isQuery() {
        return header.get(0).equals("query");
    }

    /** Runs the record, and says what went wrong. */
    Optional<String> differenceOn(Statement statement) {
        boolean mustFail = !isQuery() && header.get(1).equals("error");
        try {
            if (isQuery()) {
                return compare(valuesOf(statement));
            }
            statement.execute(sql);
            return mustFail ? Optional.of("no error") : Optional.empty();
        } catch (SQLException e) {
            String message = e.getMessage().lines().findFirst().orElse("");
            return mustFail ? Optional.empty() : Optional.of(e.getSQLState() + " " + message);
        }
    }

    private List<String> valuesOf(Statement statement) throws SQLException {
        String types = header.get(1);
        List<String[]> rows = new ArrayList<>();
        try (ResultSet result = statement.executeQuery(sql)) {
            int width = result.getMetaData().getColumnCount();
            while (result.next()) {
                String[] row = new String[width];
                for (int column = 0; column < width; column++) {
                    row[column] =
                            render(result.getObject(column + 1), types.charAt(Math.min(column, types.length() - 1)));
                }
                rows.add(row);
            }
        }
        if (header.contains("rowsort")) {
            rows.sort(Arrays::compare);
        }
        List<String> values = rows.stream().flatMap(Arrays::stream).toList();
        return header.contains("valuesort") ? values.stream().sorted().toList() : values;
    }

    /** As SQLite's own runner does, which reads a column as the header's type: text that is no number reads as 0. */
    private static String render(Object value, char type) {
        if (value == null) {
            return "NULL";
        }
        String text = value instanceof Boolean truth ? (truth ? "1" : "0") : value.toString();
        if (type == 'T') {
            return text.isEmpty() ? "(empty)" : text;
        }
        if (type == 'I' && (value instanceof Integer || value instanceof Long)) {
            return text;
        }
        BigDecimal number = NUMBER.matcher(text).matches() ? new BigDecimal(text) : BigDecimal.ZERO;
        return (type == 'I' ? number.setScale(0, RoundingMode.DOWN) : number.setScale(3, RoundingMode.HALF_UP))
                .toPlainString();
    }

    private Optional<String> compare(List<String> values) {
        boolean hashed = expected.size() == 1 && expected.get(0).contains(" values hashing to ");
        List<String> actual = hashed ? List.of(values.size() + " values hashing to " + md5(values)) : values;
        return actual.equals(expected) ? Optional.empty() : Optional.of("wrong answer " + actual + ", not " + expected);
    }

    private static String md5(List<String> values) {
        try {
            byte[] lines = (String.join("\n", values) + "\n").getBytes(UTF_8);
            return HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(lines));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
