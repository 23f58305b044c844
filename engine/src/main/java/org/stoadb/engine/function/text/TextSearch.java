package org.stoadb.engine.function.text;

import static org.stoadb.type.DataType.BIGINT;

import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.engine.value.Utf8;
import org.stoadb.type.Bytes;

/** Finding one text in another. */
public final class TextSearch {
    private static final String TEST = "VARCHAR, VARCHAR -> BOOLEAN";

    private TextSearch() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Text", TextSearch.class);
        section.define("contains(text, part)", "Whether the part occurs.")
                .total(TEST, "contains")
                .example("contains('abc', 'b')", "true");
        section.define("starts_with(text, part)", "Whether the text starts with the part.", "prefix")
                .total(TEST, "startsWith")
                .example("starts_with('abc', 'ab')", "true");
        section.define("ends_with(text, part)", "Whether the text ends with the part.", "suffix")
                .total(TEST, "endsWith")
                .example("ends_with('abc', 'ab')", "false");
        section.define("strpos(text, part)", "Where the part first occurs, counted from 1, or 0.", "instr")
                .total("VARCHAR, VARCHAR -> BIGINT", "strpos")
                .example("strpos('naïve', 'v')", "4");
        section.define(
                        "locate(part, text, start)",
                        "As strpos, searching from a position. Also written `POSITION(part IN text)`.",
                        "position")
                .binder("VARCHAR, VARCHAR, BIGINT? -> BIGINT", "bindLocate")
                .example("locate('a', 'banana', 3)", "4");
        section.define("replace(text, old, new)", "Replaces every occurrence.")
                .partial("VARCHAR, VARCHAR, VARCHAR -> VARCHAR", "replace")
                .example("replace('banana', 'an', 'o')", "booa");
        section.define(
                        "split_part(text, separator, index)",
                        "One of the separated parts, counted from 1 or, if negative, from the end; else empty text.")
                .total("VARCHAR, VARCHAR, BIGINT -> VARCHAR", "splitPart")
                .example("split_part('a,b,c', ',', 2)", "b");
    }

    public static boolean contains(Bytes text, Needle part) {
        return part.findIn(text, 0) >= 0;
    }

    public static boolean startsWith(Bytes text, Bytes part) {
        return part.length() <= text.length() && text.slice(0, part.length()).equals(part);
    }

    public static boolean endsWith(Bytes text, Bytes part) {
        return part.length() <= text.length()
                && text.slice(text.length() - part.length(), text.length()).equals(part);
    }

    public static long strpos(Bytes text, Needle part) {
        return locate(part, text, 1);
    }

    public static Expression bindLocate(Invocation call) {
        Expression start = call.size() == 3 ? call.argument(2) : Literal.of(1);
        return RowRoutine.of(TextSearch.class, "locate")
                .call(call.name(), BIGINT, call.argument(0), call.argument(1), start);
    }

    public static long locate(Needle part, Bytes text, long start) {
        int found = start < 1 ? -1 : part.findIn(text, Utf8.skip(text, 0, start - 1));
        return found < 0 ? 0 : Utf8.length(text.slice(0, found)) + 1L;
    }

    public static Bytes replace(Bytes text, Needle old, Bytes replacement, TextBuilder out) {
        int from = 0;
        for (int found; old.length() > 0 && (found = old.findIn(text, from)) >= 0; from = found + old.length()) {
            out.append(text.slice(from, found)).append(replacement);
        }
        return out.append(text.slice(from, text.length())).toBytes();
    }

    public static Bytes splitPart(Bytes text, Needle separator, long index) {
        if (separator.length() == 0) {
            return TextSlices.substring(text, index, 1);
        }
        long before = index >= 0 ? index - 1 : count(text, separator) + 1 + index;
        int from = 0;
        for (; before > 0; before--) {
            int found = separator.findIn(text, from);
            if (found < 0) {
                return Bytes.EMPTY;
            }
            from = found + separator.length();
        }
        int to = separator.findIn(text, from);
        return before < 0 ? Bytes.EMPTY : text.slice(from, to < 0 ? text.length() : to);
    }

    private static int count(Bytes text, Needle part) {
        int count = 0;
        for (int at = part.findIn(text, 0); at >= 0; at = part.findIn(text, at + part.length())) {
            count++;
        }
        return count;
    }
}
