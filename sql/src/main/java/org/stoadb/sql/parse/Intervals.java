package org.stoadb.sql.parse;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlCharStringLiteral;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNumericLiteral;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.Names;
import org.stoadb.error.SqlState;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.operator.Misuse;
import org.stoadb.type.DataType;

/** Turns the standard's {@code INTERVAL value unit [TO unit]} into text that the engine's cast reads. */
final class Intervals {
    private static final Pattern UNIT = Pattern.compile(
            "(?i)(year|quarter|month|week|day|hour|minute|(milli|micro)?second|decade)s?|century|millennium");
    private static final Pattern NUMBER = Pattern.compile("[0-9]+(\\.[0-9]+)?");
    private static final List<String> FIELDS = List.of("year", "month", "day", "hour", "minute", "second");

    private Intervals() {}

    static boolean isUnit(String word) {
        return UNIT.matcher(word).matches();
    }

    static SqlNode of(SqlNode value, String unit, @Nullable String lastUnit, SqlParserPos pos) {
        if (!(value instanceof SqlCharStringLiteral || value instanceof SqlNumericLiteral)) {
            return Calls.call("*", pos, interval("1 " + unit, pos), value);
        }
        String text = String.valueOf(((SqlLiteral) value).toValue()).strip();
        return interval(lastUnit == null ? text + " " + unit : spellOut(text, unit, lastUnit, pos), pos);
    }

    private static SqlNode interval(String text, SqlParserPos pos) {
        return Calls.cast(Calls.text(text, pos), DataType.INTERVAL, pos);
    }

    /** Gives each number of a text such as {@code -1 02:30} its unit and the sign of the whole. */
    private static String spellOut(String text, String unit, String lastUnit, SqlParserPos pos) {
        int first = FIELDS.indexOf(Names.key(unit));
        String sign = text.startsWith("-") ? "-" : "";
        String[] numbers = text.replaceFirst("^[-+]", "").split("[- :]", -1);
        if (first < 0
                || first + numbers.length - 1 != FIELDS.indexOf(Names.key(lastUnit))
                || !Arrays.stream(numbers).allMatch(NUMBER.asMatchPredicate())) {
            throw new Misuse(
                    SqlState.INVALID_DATETIME, "'" + text + "' is not an interval of " + unit + " TO " + lastUnit, pos);
        }
        return String.join(
                " ",
                IntStream.range(0, numbers.length)
                        .mapToObj(i -> sign + numbers[i] + " " + FIELDS.get(first + i))
                        .toList());
    }
}
