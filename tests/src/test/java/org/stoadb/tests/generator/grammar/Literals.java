package org.stoadb.tests.generator.grammar;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.stoadb.type.DataType;

/** Constants: mostly from a few values, so that they meet each other, and sometimes from the ends of their type. */
final class Literals {
    private static final List<String> WORDS = List.of("", "a", "A", "ab", "abc", "b", "banana", "an", "12", "x y");
    private static final List<String> ODD_TEXTS = List.of(
            " a b ",
            "é😀日本",
            "%a_",
            "it's",
            "-1.5",
            "true",
            "2024-02-29",
            "NULL",
            "a,b,,c",
            "Hello, World",
            "longer than a word or two 1",
            "longer than a word or two 2");

    private final Dice dice;

    Literals(Dice dice) {
        this.dice = dice;
    }

    static String quoted(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    Term orNull(DataType type, boolean extreme) {
        return dice.oneIn(8) ? new Term("NULL", type).cast(type) : of(type, extreme);
    }

    Term of(DataType type) {
        return of(type, false);
    }

    Term of(DataType type, boolean extreme) {
        return switch (type.kind()) {
            case LIST ->
                new Term("[" + dice.commaList(0, 4, () -> orNull(type.fieldType(0), false)) + "]", type).cast(type);
            case STRUCT ->
                new Term(
                        type.fields().stream()
                                .map(field -> quoted(field.name()) + ": " + orNull(field.type(), false))
                                .collect(joining(", ", "{", "}")),
                        type);
            case MAP ->
                new Term(
                        dice.someOf(WORDS, 3).stream()
                                .map(key -> quoted(key) + ": " + orNull(type.fieldType(1), false))
                                .collect(joining(", ", "MAP {", "}")),
                        type);
            default -> written(type, extreme && dice.oneIn(4) ? extreme(type) : ordinary(type));
        };
    }

    private static Term written(DataType type, String text) {
        return switch (type.kind()) {
            case BOOLEAN -> new Term(text, type);
            case VARCHAR -> new Term(quoted(text), type);
            case DATE, TIME, TIMESTAMP, TIMESTAMPTZ, INTERVAL -> new Term(type + " " + quoted(text), type);
            default ->
                type.equals(DataType.INTEGER) && text.matches("\\d+")
                        ? new Term(text, type)
                        : new Term(quoted(text) + "::" + type, type);
        };
    }

    private String ordinary(DataType type) {
        return switch (type.kind()) {
            case BOOLEAN -> dice.oneOf("true", "false");
            case TINYINT, SMALLINT, INTEGER, BIGINT -> "" + (dice.oneIn(4) ? dice.between(-9, 40) : dice.below(6));
            case REAL, DOUBLE, DECIMAL -> "" + (dice.oneIn(2) ? dice.between(-20, 60) / 4.0 : dice.below(6));
            case VARCHAR -> dice.oneOf(dice.oneIn(4) ? ODD_TEXTS : WORDS);
            case VARBINARY -> dice.oneOf(WORDS);
            case DATE ->
                LocalDate.of(2024, 2, 26)
                        .plusDays(dice.oneIn(3) ? dice.between(-800, 400) : dice.below(6))
                        .toString();
            case TIME -> dice.oneOf("00:00:00", "00:00:00", "02:30:00", "12:00:00.000123", "13:45:30.5", "23:00:07");
            case TIMESTAMP, TIMESTAMPTZ -> ordinary(DataType.DATE) + " " + ordinary(DataType.TIME);
            case INTERVAL ->
                dice.oneOf("0 days", "1 day", "1 month", "-14 months", "15 minutes", "-1.5 hours", "2 weeks");
            case UUID -> dice.oneOf("0", "7", "8", "f") + "50e8400-e29b-41d4-a716-44665544000" + dice.below(3);
            default -> throw new IllegalArgumentException(type.toString());
        };
    }

    private String extreme(DataType type) {
        return switch (type.kind()) {
            case TINYINT -> dice.oneOf("-128", "127");
            case SMALLINT -> dice.oneOf("-32768", "32767", "256");
            case INTEGER -> dice.oneOf("-2147483648", "2147483647", "65536", "1000003");
            case BIGINT -> dice.oneOf("" + Long.MIN_VALUE, "" + Long.MAX_VALUE, "4294967296", "9007199254740993");
            case REAL -> dice.oneOf("nan", "inf", "-inf", "0.1", "3e38", "16777216");
            case DOUBLE -> dice.oneOf("nan", "inf", "-inf", "0.1", "1e308", "-1e19", "1e-300", "1234.5678");
            case DECIMAL -> {
                String digits = dice.oneOf("9".repeat(type.precision()), "1", "7".repeat(type.precision() * 2 / 3));
                yield dice.oneOf("", "-")
                        + new BigDecimal(digits).movePointLeft(type.scale()).toPlainString();
            }
            case VARCHAR -> dice.oneOf(ODD_TEXTS).repeat(dice.between(1, 5));
            case VARBINARY -> dice.oneOf("\\x00", "a\\x00", "\\xFF\\xFE", "\\x80abcdefghijklmnop");
            case DATE -> dice.oneOf("1600-02-29", "9999-12-31", "1969-12-31", "1970-01-01", "2000-12-31", "2021-01-03");
            case TIME -> "23:59:59.999999";
            case TIMESTAMP, TIMESTAMPTZ -> extreme(DataType.DATE) + " " + dice.oneOf("00:00:00", "23:59:59.999999");
            case INTERVAL -> dice.oneOf("1 year 2 days 03:04:05.5", "1 microsecond", "-1000 years", "1000 hours");
            case UUID -> dice.oneOf("0".repeat(32), "ffffffffffff7fffffffffffffffffff");
            default -> ordinary(type);
        };
    }
}
