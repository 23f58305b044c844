package org.stoadb.engine.function.time;

import static org.stoadb.type.DataType.DATE;
import static org.stoadb.type.DataType.TIMESTAMPTZ;
import static org.stoadb.type.DataType.VARCHAR;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;

/** PostgreSQL's functions for dates as text, whose templates are translated to {@link DatePattern}s. */
public final class PostgresTemplates {
    private PostgresTemplates() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Dates as text", PostgresTemplates.class);
        section.define(
                        "to_char(value, template)",
                        "Writes a value in a PostgreSQL template of `YYYY YY MM DD DDD HH24 HH12 MI SS MS US AM Month Mon Day Dy IYYY IW ID OF TZ`. `FM` drops a field's zeros, and other letters go in double quotes. Names are not padded.")
                .binder("TIMESTAMP, VARCHAR -> VARCHAR", "bind", "strftime", VARCHAR)
                .binder("TIMESTAMPTZ, VARCHAR -> VARCHAR", "bind", "strftime", VARCHAR)
                .binder("TIME, VARCHAR -> VARCHAR", "bind", "strftime", VARCHAR)
                .example("to_char(DATE '2024-02-09', 'Dy FMDD Mon YYYY')", "Fri 9 Feb 2024");
        section.define("to_date(text, template)", "Reads a date in such a template.")
                .binder("VARCHAR, VARCHAR -> DATE", "bind", "strptime", DATE)
                .example("to_date('09/02/2024', 'DD/MM/YYYY')", "2024-02-09");
        section.define("to_timestamp(text, template)", "Reads an instant in such a template.")
                .binder("VARCHAR, VARCHAR -> TIMESTAMPTZ", "bind", "strptime", TIMESTAMPTZ)
                .example("hour(to_timestamp('2024-02-09 1 PM', 'YYYY-MM-DD HH12 AM'))", "13");
    }

    public static Expression bind(Invocation call, String function, DataType type) {
        Call pattern = RowRoutine.of(PostgresTemplates.class, "toPattern")
                .failing()
                .call("pattern", VARCHAR, call.argument(1));
        return Expressions.cast(Expressions.call(function, call.argument(0), pattern), type);
    }

    public static Bytes toPattern(Bytes template, TextBuilder out) {
        for (Matcher token = Tokens.PATTERN.matcher(template.toString()); token.find(); ) {
            String field = token.group("field");
            if (field != null) {
                out.append(token.group("bare") == null ? "%" : "%-").appendByte(letter(field, template));
            } else {
                out.append(Objects.requireNonNullElse(token.group("quoted"), token.group())
                        .replace("%", "%%"));
            }
        }
        return out.toBytes();
    }

    private static char letter(String field, Bytes template) {
        // A name's case is part of its meaning, and only the usual one is offered.
        return switch (field.matches("Month|Mon|Day|Dy") ? field : field.toUpperCase(Locale.ROOT)) {
            case "YYYY" -> 'Y';
            case "YY" -> 'y';
            case "MM" -> 'm';
            case "DD" -> 'd';
            case "DDD" -> 'j';
            case "HH24" -> 'H';
            case "HH12", "HH" -> 'I';
            case "MI" -> 'M';
            case "SS" -> 'S';
            case "MS" -> 'g';
            case "US" -> 'f';
            case "AM", "PM" -> 'p';
            case "Month" -> 'B';
            case "Mon" -> 'b';
            case "Day" -> 'A';
            case "Dy" -> 'a';
            case "IYYY" -> 'G';
            case "IW" -> 'V';
            case "ID" -> 'u';
            case "OF" -> 'z';
            case "TZ" -> 'Z';
            default ->
                throw SqlState.INVALID_ARGUMENT.error("the template " + Utf8.quote(template) + " has the unknown field "
                        + field + "; put plain text in double quotes");
        };
    }

    /** Compiled on first use. */
    private static final class Tokens {
        static final Pattern PATTERN = Pattern.compile(
                "(?is)\"(?<quoted>[^\"]*)\"|(?<bare>FM)?(?<field>[IY]YYY|YY|DDD?|HH(?:24|12)?|Month|Mon|Day|M[MIS]|[SU]S|[AP]M|Dy|I[WD]|OF|TZ|[A-SU-Z])|.");
    }
}
