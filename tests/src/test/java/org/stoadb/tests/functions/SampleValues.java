package org.stoadb.tests.functions;

import java.util.List;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;

/** Everyday values and edge cases of each type, as text that both Stoa and DuckDB can cast. */
final class SampleValues {
    private static final List<String> TEXTS = List.of(
            "",
            "a",
            "abc",
            "Hello, World",
            " a b ",
            "é😀日本",
            "banana",
            "an",
            "%a_",
            "12",
            "-1.5",
            "true",
            "2024-02-29",
            "10:11:12.5",
            "1 day");
    private static final List<String> UNITS = List.of(
            "century",
            "decade",
            "year",
            "quarter",
            "month",
            "week",
            "day",
            "hour",
            "minute",
            "second",
            "millisecond",
            "microsecond");
    private static final List<String> TIMESTAMPS = List.of(
            "1970-01-01 00:00:00",
            "1969-12-31 23:59:59.999999",
            "2024-02-29 13:45:30.5",
            "2023-01-31 00:00:00",
            "2021-01-03 23:00:00",
            "2024-03-31 02:30:00",
            "2024-10-27 02:30:00",
            "1999-12-31 12:00:00.000123");

    private SampleValues() {}

    /** Texts that suit an argument of that name. */
    static List<String> textsFor(String function, String argument) {
        return switch (argument) {
            case "unit" -> UNITS;
            case "part" -> function.equals("date_part") ? UNITS : TEXTS;
            case "zone" -> List.of("UTC", "Asia/Kolkata", "america/new_york");
            case "options" -> List.of("i", "s", "c", "l");
            case "regex" -> List.of("a", "(a)(n)?", "^.", "a*", "[^a]+$", "\\w+", "(l+|A)");
            case "replacement" -> List.of("", "x", "<\\0>");
            case "pattern" ->
                List.of("%Y-%m-%d", "%H:%M:%S.%g", "%a %-d %b %y, %I %p", "%A %B %j %U %W %V %G %u %w %f", "%%%c");
            default -> TEXTS;
        };
    }

    static List<String> of(DataType type) {
        return switch (type.kind()) {
            case BOOLEAN -> List.of("true", "false");
            case TINYINT -> List.of("0", "1", "-128", "127");
            case SMALLINT, INTEGER -> List.of("0", "1", "2", "3", "5", "12", "-1", "-2", "-7", "59", "2024");
            case BIGINT -> List.of("0", "-3", "2147483648", "9223372036854775807", "-9223372036854775808");
            case REAL -> List.of("0", "0.5", "-2.5", "1.25", "100");
            case DOUBLE -> List.of("0", "0.5", "1", "-1", "2.5", "-3.5", "0.1", "1234.5678", "1e-7", "1e20");
            case DECIMAL ->
                type.form() == Form.LONG
                        ? List.of("0", "1.5", "-2.5", "0.045", "999.999", "-127.5")
                        : List.of("0", "-0.5", "12.345", "12345678901234567890.12345");
            case VARBINARY -> List.of("", "abc", "\\x00\\xFF");
            case DATE ->
                TIMESTAMPS.stream().map(timestamp -> timestamp.substring(0, 10)).toList();
            case TIME ->
                TIMESTAMPS.stream().map(timestamp -> timestamp.substring(11)).toList();
            case TIMESTAMP, TIMESTAMPTZ -> TIMESTAMPS;
            case INTERVAL ->
                List.of(
                        "1 day",
                        "1 month",
                        "-14 months",
                        "15 minutes",
                        "1 year 2 days 03:04:05.5",
                        "-1.5 hours",
                        "2 weeks");
            case UUID -> List.of("550e8400-e29b-41d4-a716-446655440000", "FFFFFFFFFFFF7FFFBFFFFFFFFFFFFFFF");
            default -> TEXTS;
        };
    }
}
