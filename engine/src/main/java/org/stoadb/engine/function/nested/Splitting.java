package org.stoadb.engine.function.nested;

import static org.stoadb.type.DataType.VARCHAR;

import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.function.regex.Regex;
import org.stoadb.engine.function.text.Needle;
import org.stoadb.engine.nested.PartWriter;
import org.stoadb.engine.nested.Parts;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.engine.value.Utf8;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;

/** Cutting text into lists, and putting it together again. */
public final class Splitting {
    private static final DataType TEXTS = DataType.list(VARCHAR);

    private Splitting() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Lists", Splitting.class);
        section.define(
                        "string_split(text, separator)",
                        "The pieces between separators, or the characters if the separator is empty.",
                        "split",
                        "str_split",
                        "string_to_array")
                .binder("VARCHAR, VARCHAR -> LIST", "bind", "split")
                .example("string_split('a,b,,c', ',')", "[a, b, '', c]");
        section.define(
                        "regexp_split_to_array(text, pattern)",
                        "The pieces between matches.",
                        "string_split_regex",
                        "str_split_regex")
                .binder("VARCHAR, VARCHAR -> LIST", "bind", "splitAtMatches")
                .example("regexp_split_to_array('a1b22c', '[0-9]+')", "[a, b, c]");
        section.define("regexp_extract_all(text, pattern, group)", "A group of each match, by default the whole.")
                .binder("VARCHAR, VARCHAR, BIGINT? -> LIST", "bindExtractAll")
                .example("regexp_extract_all('a1b22', '[0-9]+')", "[1, 22]");
        section.define("array_to_string(list, separator)", "The elements that are not NULL, as one text.", "array_join")
                .binder("LIST, VARCHAR -> VARCHAR", "bindJoin")
                .example("array_to_string([1, NULL, 2], '-')", "1-2");
    }

    public static Expression bind(Invocation call, String method) {
        return call.call(RowRoutine.of(Splitting.class, method).failing(), TEXTS);
    }

    public static Expression bindExtractAll(Invocation call) {
        return bind(call.size() == 3 ? call : call.with(call.argument(0), call.argument(1), Literal.of(0)), "matches");
    }

    public static Expression bindJoin(Invocation call) {
        return call.with(Expressions.cast(call.argument(0), TEXTS), call.argument(1))
                .call(RowRoutine.of(Splitting.class, "join").failing(), VARCHAR);
    }

    public static Bytes split(Bytes text, Needle separator, TextBuilder out) {
        int from = 0;
        for (int to; (to = nextCut(text, from, separator)) >= 0; from = to + separator.length()) {
            PartWriter.appendBytes(text.slice(from, to), out);
        }
        PartWriter.appendBytes(text.slice(from, text.length()), out);
        return out.toBytes();
    }

    private static int nextCut(Bytes text, int from, Needle separator) {
        if (separator.length() > 0) {
            return separator.findIn(text, from);
        }
        int next = Utf8.skip(text, from, 1);
        return next < text.length() ? next : -1;
    }

    /** An empty match cuts only between two characters that no other match separates. */
    public static Bytes splitAtMatches(Bytes value, Regex regex, TextBuilder out) {
        String text = value.toString();
        int from = 0;
        for (int[] match : regex.findAll(text, Integer.MAX_VALUE)) {
            if (match[0] < match[1] || (from < match[0] && match[0] < text.length())) {
                PartWriter.appendBytes(Bytes.of(text.substring(from, match[0])), out);
                from = match[1];
            }
        }
        PartWriter.appendBytes(Bytes.of(text.substring(from)), out);
        return out.toBytes();
    }

    public static Bytes matches(Bytes value, Regex regex, long groupNumber, TextBuilder out) {
        String text = value.toString();
        int group = regex.checkGroup(groupNumber);
        for (int[] match : regex.findAll(text, Integer.MAX_VALUE)) {
            PartWriter.appendValue(match[2 * group] < 0 ? null : Bytes.of(Regex.group(text, match, group)), out);
        }
        return out.toBytes();
    }

    public static Bytes join(Bytes texts, Bytes separator, TextBuilder out) {
        Bytes before = Bytes.EMPTY;
        for (Bytes part : Parts.split(texts)) {
            if (!Parts.isNull(part)) {
                out.append(before).append(Parts.bytesOf(part));
                before = separator;
            }
        }
        return out.toBytes();
    }
}
