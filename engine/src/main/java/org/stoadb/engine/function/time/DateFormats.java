package org.stoadb.engine.function.time;

import static org.stoadb.type.DataType.TIMESTAMP;
import static org.stoadb.type.DataType.TIMESTAMPTZ;
import static org.stoadb.type.DataType.VARCHAR;

import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Definition;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;

/** Writing and reading timestamps in a {@link DatePattern}. */
public final class DateFormats {
    private static final String PARSING = "VARCHAR, VARCHAR -> TIMESTAMP";

    private DateFormats() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Dates as text", DateFormats.class);
        section.define(
                        "strftime(value, pattern)",
                        "Writes a value in a pattern of `%Y %y %m %d %H %I %M %S %p %j %a %A %b %B %u %w %U %W %V %G %z %Z %F %T %c %%`, `%g` for milliseconds and `%f` for microseconds. `%-d` and its like drop leading zeros.")
                .partial("TIMESTAMP, VARCHAR -> VARCHAR", "format")
                .partial("TIMESTAMPTZ, VARCHAR -> VARCHAR", "formatInZone")
                .binder("TIME, VARCHAR -> VARCHAR", "bindTime")
                .binder("VARCHAR, TIMESTAMP -> VARCHAR", "bindSwapped")
                .binder("VARCHAR, TIMESTAMPTZ -> VARCHAR", "bindSwapped")
                .example("strftime(DATE '2024-02-09', '%a %-d %B %Y')", "Fri 9 February 2024");
        section.define(
                        "strptime(text, pattern)",
                        "Reads text in such a pattern. With `%z` or `%Z` the result is a TIMESTAMPTZ.")
                .binder(PARSING, "bindParse", "parse")
                .example("strptime('9/2/2024', '%d/%m/%Y')", "2024-02-09 00:00:00");
        section.define("try_strptime(text, pattern)", "As strptime, giving NULL for text that does not match.")
                .binder(PARSING, "bindParse", "tryParse")
                .example("try_strptime('soon', '%Y')", "NULL");
        naming(section.define("dayname(date)", "The day of the week in English."), "%A")
                .example("dayname(DATE '2024-02-09')", "Friday");
        naming(section.define("monthname(date)", "The month in English."), "%B")
                .example("monthname(DATE '2024-02-09')", "February");
    }

    private static Definition naming(Definition definition, String pattern) {
        return definition
                .binder("TIMESTAMP -> VARCHAR", "bindPattern", pattern)
                .binder("TIMESTAMPTZ -> VARCHAR", "bindPattern", pattern);
    }

    public static Expression bindPattern(Invocation call, String pattern) {
        return Expressions.call("strftime", call.argument(0), Literal.of(pattern));
    }

    public static Expression bindSwapped(Invocation call) {
        return Expressions.call("strftime", call.argument(1), call.argument(0));
    }

    public static Expression bindTime(Invocation call) {
        return call.call(RowRoutine.of(DateFormats.class, "format").failing(), VARCHAR);
    }

    public static Expression bindParse(Invocation call, String method) {
        boolean zoned = Evaluator.fold(call.argument(1)) instanceof Literal literal
                && literal.value() instanceof Bytes pattern
                && DatePattern.of(pattern).hasZone();
        return call.call(RowRoutine.of(DateFormats.class, method).failing(), zoned ? TIMESTAMPTZ : TIMESTAMP);
    }

    public static Bytes format(long timestamp, DatePattern pattern, TextBuilder out) {
        return formatInZone(timestamp, pattern, ZoneOffset.UTC, out);
    }

    public static Bytes formatInZone(long instant, DatePattern pattern, ZoneId zone, TextBuilder out) {
        pattern.format(instant, zone, out);
        return out.toBytes();
    }

    public static long parse(Bytes text, DatePatternParser parser) {
        long timestamp = parser.parse(text);
        if (timestamp == DatePatternParser.NO_MATCH) {
            throw SqlState.INVALID_DATETIME.error(Utf8.quote(text) + " is no date in the pattern " + parser
                    + "; try_strptime gives NULL for such text");
        }
        return timestamp;
    }

    public static @Nullable Long tryParse(Bytes text, DatePatternParser parser) {
        long timestamp = parser.parse(text);
        return timestamp == DatePatternParser.NO_MATCH ? null : timestamp;
    }
}
