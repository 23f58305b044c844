package org.stoadb.engine.function.regex;

import static org.stoadb.type.DataType.BIGINT;
import static org.stoadb.type.DataType.BOOLEAN;
import static org.stoadb.type.DataType.VARCHAR;

import java.util.List;
import org.stoadb.engine.expression.Call;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.function.text.LikePattern;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.engine.value.TextCursor;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;

/** Testing, extracting and replacing by regular expression. */
public final class RegularExpressions {
    private static final String TEST = "VARCHAR, VARCHAR, VARCHAR? -> BOOLEAN";

    private RegularExpressions() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Patterns", RegularExpressions.class);
        section.define(
                        "regexp_matches(text, regex, options)",
                        "Whether some part matches. The options are letters: `i` ignores case, `s` lets `.` match a line end, `m` lets `^` and `$` match at each line, and `l` takes the expression as plain text.",
                        "regexp_like",
                        "rlike")
                .binder(TEST, "bindTest", "hasMatch")
                .example("regexp_matches('Stoa', '^s', 'i')", "true");
        section.define("regexp_full_match(text, regex, options)", "Whether the whole text matches.")
                .binder(TEST, "bindTest", "isMatch")
                .example("regexp_full_match('abc', 'b')", "false");
        section.define(
                        "regexp_extract(text, regex, group, options)",
                        "The first match or one of its groups; empty text if there is none.")
                .binder("VARCHAR, VARCHAR, BIGINT? -> VARCHAR", "bindExtract")
                .binder("VARCHAR, VARCHAR, BIGINT, VARCHAR -> VARCHAR", "bindExtract")
                .example("regexp_extract('id=42;', '=(\\d+)', 1)", "42");
        section.define(
                        "regexp_replace(text, regex, replacement, options)",
                        "Replaces the first match, or all with the option `g`. In the replacement `\\0` is the match and `\\1` to `\\9` its groups.")
                .binder("VARCHAR, VARCHAR, VARCHAR, VARCHAR? -> VARCHAR", "bindReplace")
                .example("regexp_replace('a1b22', '(\\d+)', '<\\1>', 'g')", "a<1>b<22>");
        section.define("regexp_count(text, regex, options)", "The number of matches.")
                .binder("VARCHAR, VARCHAR, VARCHAR? -> BIGINT", "bindCount")
                .example("regexp_count('banana', 'an')", "2");
        section.define("regexp_escape(text)", "A regular expression that matches just this text.")
                .total("VARCHAR -> VARCHAR", "escape")
                .example("regexp_escape('a.b')", "a\\.b");
        section.define(
                        "similar(text, pattern, escape)",
                        "`text SIMILAR TO pattern [ESCAPE escape]`: as LIKE, with a regular expression's alternatives, repeats, groups and classes.")
                .binder(TEST, "bindSimilar")
                .example("'abc' SIMILAR TO '%(b|d)_'", "true");
        section.define(
                        "glob(text, pattern)",
                        "`text GLOB pattern`: `*` stands for any text, `?` for one code point, and `[a-c]` or `[!a-c]` for one of a class. A backslash escapes.")
                .binder("VARCHAR, VARCHAR -> BOOLEAN", "bindGlob")
                .example("'data.csv' GLOB '[a-d]*.cs?'", "true");
    }

    /** The second argument, with the options at an index if the call has that many. */
    public static Expression regex(Invocation call, int optionsIndex) {
        return call.size() <= optionsIndex
                ? call.argument(1)
                : routine("withOptions").call("options", VARCHAR, call.argument(1), call.argument(optionsIndex));
    }

    public static Expression bindTest(Invocation call, String method) {
        return routine(method).call(call.name(), BOOLEAN, call.argument(0), regex(call, 2));
    }

    public static Expression bindCount(Invocation call) {
        return routine("count").call(call.name(), BIGINT, call.argument(0), regex(call, 2));
    }

    public static Expression bindExtract(Invocation call) {
        Expression group = call.size() > 2 ? call.argument(2) : Literal.of(0);
        return routine("extract").call(call.name(), VARCHAR, call.argument(0), regex(call, 3), group);
    }

    public static Expression bindReplace(Invocation call) {
        Expression global =
                call.size() > 3 ? Expressions.call("contains", call.argument(3), Literal.of("g")) : Literal.FALSE;
        return routine("replace")
                .call(call.name(), VARCHAR, call.argument(0), regex(call, 3), call.argument(2), global);
    }

    public static Expression bindSimilar(Invocation call) {
        Expression escape = call.size() > 2 ? call.argument(2) : Literal.of("");
        Call regex = routine("fromSimilar").call("regex", VARCHAR, call.argument(1), escape);
        return routine("isMatch").call(call.name(), BOOLEAN, call.argument(0), regex);
    }

    public static Expression bindGlob(Invocation call) {
        Call regex = RowRoutine.of(Glob.class, "toRegex").call("regex", VARCHAR, call.argument(1));
        return routine("isMatch").call(call.name(), BOOLEAN, call.argument(0), regex);
    }

    private static RowRoutine routine(String method) {
        return RowRoutine.of(RegularExpressions.class, method).failing();
    }

    public static Bytes withOptions(Bytes regex, Bytes options, TextBuilder out) {
        boolean literal = false;
        for (int option : Utf8.codePoints(options)) {
            switch (option) {
                case 'i', 's', 'm' -> out.append("(?").appendByte(option).appendByte(')');
                case 'c' -> out.append("(?-i)");
                case 'n', 'p' -> out.append("(?-s)");
                case 'l' -> literal = true;
                case 'g', ' ' -> {}
                default ->
                    throw SqlState.INVALID_ARGUMENT.error(
                            Utf8.quote(options) + " has an unknown option; use i, c, s, m, l or g");
            }
        }
        return literal ? escape(regex, out) : out.append(regex).toBytes();
    }

    public static boolean hasMatch(Bytes text, Regex regex) {
        return regex.test(text.toString(), false);
    }

    public static boolean isMatch(Bytes text, Regex regex) {
        return regex.test(text.toString(), true);
    }

    public static long count(Bytes text, Regex regex) {
        return regex.findAll(text.toString(), Integer.MAX_VALUE).size();
    }

    public static Bytes extract(Bytes bytes, Regex regex, long group) {
        String text = bytes.toString();
        int checkedGroup = regex.checkGroup(group);
        List<int[]> matches = regex.findAll(text, 1);
        return matches.isEmpty() ? Bytes.EMPTY : Bytes.of(Regex.group(text, matches.get(0), checkedGroup));
    }

    public static Bytes replace(Bytes bytes, Regex regex, Bytes replacement, boolean global, TextBuilder out) {
        String text = bytes.toString();
        int from = 0;
        for (int[] match : regex.findAll(text, global ? Integer.MAX_VALUE : 1)) {
            out.append(text.substring(from, match[0]));
            for (int at = 0; at < replacement.length(); at++) {
                int next = replacement.at(at) == '\\' && at + 1 < replacement.length() ? replacement.at(at + 1) : 0;
                if (TextCursor.isDigit(next)) {
                    out.append(Regex.group(text, match, regex.checkGroup(next - '0')));
                } else {
                    out.appendByte(replacement.at(at));
                }
                at += TextCursor.isDigit(next) || next == '\\' ? 1 : 0;
            }
            from = match[1];
        }
        return out.append(text.substring(from)).toBytes();
    }

    public static Bytes escape(Bytes text, TextBuilder out) {
        for (int codePoint : Utf8.codePoints(text)) {
            appendPlain(codePoint, out);
        }
        return out.toBytes();
    }

    public static Bytes fromSimilar(Bytes pattern, Bytes escape, TextBuilder out) {
        int escapeCode = LikePattern.escapeCode(escape);
        boolean escaped = false;
        boolean inClass = false;
        out.append("(?s)");
        for (int codePoint : Utf8.codePoints(pattern)) {
            if (!escaped && codePoint == escapeCode) {
                escaped = true;
            } else if (escaped || codePoint == '\\' || (!inClass && ".^$".indexOf(codePoint) >= 0)) {
                appendPlain(codePoint, out);
                escaped = false;
            } else if (!inClass && (codePoint == '%' || codePoint == '_')) {
                out.append(codePoint == '%' ? "(?:.*)" : ".");
            } else {
                out.appendCodePoint(codePoint);
                inClass = inClass ? codePoint != ']' : codePoint == '[';
            }
        }
        return out.toBytes();
    }

    private static void appendPlain(int codePoint, TextBuilder out) {
        if (codePoint < 0x80 && codePoint != '_' && !Character.isLetterOrDigit(codePoint)) {
            out.appendByte('\\');
        }
        out.appendCodePoint(codePoint);
    }
}
