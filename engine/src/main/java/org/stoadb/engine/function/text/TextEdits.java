package org.stoadb.engine.function.text;

import static org.stoadb.type.DataType.VARCHAR;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.routine.RowRoutine;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.Words;

/** Functions that make new text from old. */
public final class TextEdits {
    private static final String UNARY = "VARCHAR -> VARCHAR";
    private static final Bytes SPACE = Bytes.of(" ");

    private TextEdits() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Text", TextEdits.class);
        section.define("upper(text)", "Each code point in upper case.", "ucase")
                .total(UNARY, "upper")
                .example("upper('été')", "ÉTÉ");
        section.define("lower(text)", "Each code point in lower case.", "lcase")
                .total(UNARY, "lower")
                .example("lower('ÉTÉ')", "été");
        section.define("initcap(text)", "Each word's first letter in upper case, and the rest in lower.")
                .total(UNARY, "initcap")
                .example("initcap('new YORK')", "New York");
        section.define("reverse(text)", "The code points backwards.")
                .total(UNARY, "reverse")
                .example("reverse('abc')", "cba");
        section.define("repeat(text, count)", "The text so many times over.")
                .partial("VARCHAR, BIGINT -> VARCHAR", "repeat")
                .partial("VARBINARY, BIGINT -> VARBINARY", "repeat")
                .example("repeat('ab', 2)", "abab");
        section.define("space(count)", "So many spaces.")
                .partial("BIGINT -> VARCHAR", "space")
                .example("length(space(3))", "3");
        section.define(
                        "lpad(text, length, filler)",
                        "Fills the start up to a length, with spaces by default, or cuts the text to it.")
                .binder("VARCHAR, BIGINT, VARCHAR? -> VARCHAR", "bindPadding")
                .example("lpad('7', 3, '0')", "007");
        section.define("rpad(text, length, filler)", "As lpad, filling the end.")
                .binder("VARCHAR, BIGINT, VARCHAR? -> VARCHAR", "bindPadding")
                .example("rpad('7', 3, '0')", "700");
        section.define(
                        "overlay(text, part, start, count)",
                        "Puts a part in place of count code points, by default as many as it has.")
                .total("VARCHAR, VARCHAR, BIGINT -> VARCHAR", "overwrite")
                .total("VARCHAR, VARCHAR, BIGINT, BIGINT -> VARCHAR", "overlay")
                .example("overlay('abcd' PLACING 'X' FROM 2 FOR 2)", "aXd");
        section.define(
                        "translate(text, from, to)",
                        "Replaces each code point of from by the one at its place in to, or drops it.")
                .total("VARCHAR, VARCHAR, VARCHAR -> VARCHAR", "translate")
                .example("translate('12345', '143', 'ax')", "a2x5");
        section.define("chr(code)", "The text of one code point.", "char")
                .partial("BIGINT -> VARCHAR", "chr")
                .example("chr(233)", "é");
        section.define("strip_accents(text)", "Removes combining marks.")
                .total(UNARY, "stripAccents")
                .example("strip_accents('été')", "ete");
        section.define("nfc_normalize(text)", "Unicode's composed normal form.")
                .total(UNARY, "normalize")
                .example("length(nfc_normalize('e' || chr(769)))", "1");
    }

    public static Bytes upper(Bytes text, TextBuilder out) {
        for (int at = flipAscii(text, 'a', out); at < text.length(); at += Utf8.width(text.at(at))) {
            int codePoint = Utf8.codePointAt(text, at);
            out.appendCodePoint(codePoint == 'ß' ? 'ẞ' : Character.toUpperCase(codePoint));
        }
        return out.toBytes();
    }

    public static Bytes lower(Bytes text, TextBuilder out) {
        for (int at = flipAscii(text, 'A', out); at < text.length(); at += Utf8.width(text.at(at))) {
            out.appendCodePoint(Character.toLowerCase(Utf8.codePointAt(text, at)));
        }
        return out.toBytes();
    }

    /** Copies words while they are ASCII, flipping the case of 26 letters, and returns how many bytes it has done. */
    private static int flipAscii(Bytes text, char firstLetter, TextBuilder out) {
        int readable = Math.min(text.length(), text.array().length - text.start() - Long.BYTES + 1);
        int at = 0;
        while (at < readable) {
            long word = Words.getWhole(text.array(), text.start() + at);
            if ((word & Words.HIGH_BITS) != 0) {
                break;
            }
            // A byte's high bit turns on in the first sum from the first letter, and in the second after the last.
            long letters = (word + Words.LOW_BITS * (0x80 - firstLetter))
                    ^ (word + Words.LOW_BITS * (0x80 - firstLetter - 26));
            int count = Math.min(Long.BYTES, text.length() - at);
            out.appendWord(word ^ ((letters & Words.HIGH_BITS) >>> 2), count);
            at += count;
        }
        return at;
    }

    public static Bytes initcap(Bytes text, TextBuilder out) {
        boolean inWord = false;
        for (int at = 0; at < text.length(); at += Utf8.width(text.at(at))) {
            int codePoint = Utf8.codePointAt(text, at);
            out.appendCodePoint(inWord ? Character.toLowerCase(codePoint) : Character.toTitleCase(codePoint));
            inWord = Character.isLetterOrDigit(codePoint);
        }
        return out.toBytes();
    }

    public static Bytes reverse(Bytes text, TextBuilder out) {
        for (int at = text.length(); at > 0; ) {
            at = Utf8.previous(text, at);
            out.appendCodePoint(Utf8.codePointAt(text, at));
        }
        return out.toBytes();
    }

    public static Bytes repeat(Bytes text, long count, TextBuilder out) {
        long times = text.length() == 0 ? 0 : Math.max(0, Math.min(count, Integer.MAX_VALUE));
        out.reserve(times * text.length());
        for (long i = 0; i < times; i++) {
            out.append(text);
        }
        return out.toBytes();
    }

    public static Bytes space(long count, TextBuilder out) {
        return repeat(SPACE, count, out);
    }

    public static Expression bindPadding(Invocation call) {
        Expression filler = call.size() == 3 ? call.argument(2) : Literal.of(" ");
        return RowRoutine.of(TextEdits.class, call.name())
                .failing()
                .call(call.name(), VARCHAR, call.argument(0), call.argument(1), filler);
    }

    public static Bytes lpad(Bytes text, long length, Bytes filler, TextBuilder out) {
        fill(Math.max(length, 0) - Utf8.length(text), filler, out);
        return out.append(Utf8.prefix(text, length)).toBytes();
    }

    public static Bytes rpad(Bytes text, long length, Bytes filler, TextBuilder out) {
        fill(Math.max(length, 0) - Utf8.length(text), filler, out.append(Utf8.prefix(text, length)));
        return out.toBytes();
    }

    private static void fill(long codePoints, Bytes filler, TextBuilder out) {
        if (codePoints <= 0) {
            return;
        } else if (filler.length() == 0) {
            throw SqlState.INVALID_ARGUMENT.error("cannot pad with empty text");
        }
        repeat(filler, codePoints / Utf8.length(filler), out);
        out.append(Utf8.prefix(filler, codePoints % Utf8.length(filler)));
    }

    public static Bytes overwrite(Bytes text, Bytes part, long start, TextBuilder out) {
        return overlay(text, part, start, -1, out);
    }

    public static Bytes overlay(Bytes text, Bytes part, long start, long count, TextBuilder out) {
        int from = Utf8.skip(text, 0, Math.max(start, 1) - 1);
        long covered = (count < 0 ? Utf8.length(part) : count) + Math.min(0, Math.max(start, Integer.MIN_VALUE) - 1);
        return out.append(text.slice(0, from))
                .append(part)
                .append(text.slice(Utf8.skip(text, from, covered), text.length()))
                .toBytes();
    }

    /** The code points of a text, and where each first occurs. */
    public record Alphabet(int[] codePoints, Map<Integer, Integer> places) {
        public static Alphabet of(Bytes text) {
            Alphabet alphabet = new Alphabet(Utf8.codePoints(text), new HashMap<>());
            for (int i = 0; i < alphabet.codePoints.length; i++) {
                alphabet.places.putIfAbsent(alphabet.codePoints[i], i);
            }
            return alphabet;
        }
    }

    public static Bytes translate(Bytes text, Alphabet from, Alphabet to, TextBuilder out) {
        for (int at = 0; at < text.length(); at += Utf8.width(text.at(at))) {
            int codePoint = Utf8.codePointAt(text, at);
            Integer place = from.places.get(codePoint);
            if (place == null || place < to.codePoints.length) {
                out.appendCodePoint(place == null ? codePoint : to.codePoints[place]);
            }
        }
        return out.toBytes();
    }

    public static Bytes chr(long code, TextBuilder out) {
        if (code < 0 || code > Character.MAX_CODE_POINT || Character.getType((int) code) == Character.SURROGATE) {
            throw SqlState.INVALID_CHARACTER.error(code + " is not the code point of a character");
        }
        return out.appendCodePoint((int) code).toBytes();
    }

    public static Bytes stripAccents(Bytes text, TextBuilder out) {
        Normalizer.normalize(text.toString(), Normalizer.Form.NFD)
                .codePoints()
                .filter(codePoint -> Character.getType(codePoint) != Character.NON_SPACING_MARK)
                .forEach(out::appendCodePoint);
        return normalize(out.toBytes());
    }

    public static Bytes normalize(Bytes text) {
        return Bytes.of(Normalizer.normalize(text.toString(), Normalizer.Form.NFC));
    }
}
