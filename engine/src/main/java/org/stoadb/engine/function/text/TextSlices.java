package org.stoadb.engine.function.text;

import java.util.BitSet;
import org.stoadb.engine.function.Definition;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.value.Utf8;
import org.stoadb.type.Bytes;

/** Measuring text and taking parts of it. */
public final class TextSlices {
    /** Beyond any text's length, and small enough that sums of two cannot overflow. */
    private static final long FAR = 1L << 40;

    private TextSlices() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Text", TextSlices.class);
        section.define(
                        "length(text)",
                        "The number of code points, or of a binary value's bytes.",
                        "len",
                        "char_length",
                        "character_length")
                .total("VARCHAR -> BIGINT", "length")
                .total("VARBINARY -> BIGINT", "byteLength")
                .example("length('naïve')", "5");
        section.define("octet_length(text)", "The number of bytes.", "strlen")
                .total("VARCHAR -> BIGINT", "byteLength")
                .total("VARBINARY -> BIGINT", "byteLength")
                .example("octet_length('naïve')", "6");
        section.define("bit_length(text)", "The number of bits.")
                .total("VARCHAR -> BIGINT", "bitLength")
                .total("VARBINARY -> BIGINT", "bitLength")
                .example("bit_length('ab')", "16");
        section.define(
                        "substring(text, start, count)",
                        "The part from a position, counted from 1, or from the end if negative. A negative count takes what lies before it.",
                        "substr")
                .total("VARCHAR, BIGINT -> VARCHAR", "rest")
                .total("VARCHAR, BIGINT, BIGINT -> VARCHAR", "substring")
                .total("VARBINARY, BIGINT, BIGINT -> VARBINARY", "subrange")
                .example("substring('hello' FROM 2 FOR 3)", "ell")
                .example("substr('hello', -2)", "lo");
        section.define("left(text, count)", "The first code points, or all but the last if count is negative.")
                .total("VARCHAR, BIGINT -> VARCHAR", "left")
                .example("left('hello', 2)", "he");
        section.define("right(text, count)", "The last code points, or all but the first if count is negative.")
                .total("VARCHAR, BIGINT -> VARCHAR", "right")
                .example("right('hello', 2)", "lo");
        trimming(
                        section.define(
                                "trim(text, characters)",
                                "Removes the characters, or else spaces, from both ends.",
                                "btrim"),
                        true,
                        true)
                .example("trim('  a ')", "a");
        trimming(section.define("ltrim(text, characters)", "Trims the start."), true, false)
                .example("ltrim('xxay', 'xy')", "ay");
        trimming(section.define("rtrim(text, characters)", "Trims the end."), false, true)
                .example("rtrim('xxay', 'xy')", "xxa");
        section.define("ascii(text)", "The first code point, or 0 if there is none.")
                .total("VARCHAR -> INTEGER", "firstCodePoint", 0L)
                .example("ascii('A')", "65");
        section.define("unicode(text)", "The first code point, or -1 if there is none.", "ord")
                .total("VARCHAR -> INTEGER", "firstCodePoint", -1L)
                .example("unicode('é')", "233");
    }

    private static Definition trimming(Definition definition, boolean start, boolean end) {
        Ends ends = new Ends(start, end);
        return definition
                .total("VARCHAR -> VARCHAR", "trimSpaces", ends)
                .total("VARCHAR, VARCHAR -> VARCHAR", "trim", ends);
    }

    /** Which ends of a text are trimmed. */
    public record Ends(boolean start, boolean end) {}

    /** The code points to trim. */
    public record Characters(BitSet codePoints) {
        private static final Characters SPACES = of(Bytes.of(
                " \u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"));

        public static Characters of(Bytes text) {
            BitSet codePoints = new BitSet();
            text.toString().codePoints().forEach(codePoints::set);
            return new Characters(codePoints);
        }
    }

    public static long length(Bytes text) {
        return Utf8.length(text);
    }

    public static long byteLength(Bytes text) {
        return text.length();
    }

    public static long bitLength(Bytes text) {
        return 8L * text.length();
    }

    public static Bytes rest(Bytes text, long start) {
        return substring(text, start, Long.MAX_VALUE);
    }

    public static Bytes substring(Bytes text, long start, long count) {
        long anchor = start >= 0 ? clamp(start) - 1 : Utf8.length(text) + clamp(start);
        long first = Math.max(0, anchor + Math.min(0, clamp(count)));
        long last = count >= FAR ? FAR : anchor + Math.max(0, count);
        int from = Utf8.skip(text, 0, first);
        return text.slice(from, last - first >= text.length() ? text.length() : Utf8.skip(text, from, last - first));
    }

    public static Bytes subrange(Bytes bytes, long start, long count) {
        long from = Math.max(0, Math.min(clamp(start) - 1, bytes.length()));
        return bytes.slice((int) from, (int) Math.max(from, Math.min(clamp(start) - 1 + clamp(count), bytes.length())));
    }

    public static Bytes left(Bytes text, long count) {
        return Utf8.prefix(text, count >= 0 ? count : Utf8.length(text) + count);
    }

    public static Bytes right(Bytes text, long count) {
        return text.slice(Utf8.skip(text, 0, count >= 0 ? Utf8.length(text) - count : -clamp(count)), text.length());
    }

    public static Bytes trimSpaces(Bytes text, Ends ends) {
        return trim(text, Characters.SPACES, ends);
    }

    public static Bytes trim(Bytes text, Characters characters, Ends ends) {
        int from = 0;
        int to = text.length();
        while (ends.start && from < to && characters.codePoints.get(Utf8.codePointAt(text, from))) {
            from += Utf8.width(text.at(from));
        }
        while (ends.end && from < to && characters.codePoints.get(Utf8.codePointAt(text, Utf8.previous(text, to)))) {
            to = Utf8.previous(text, to);
        }
        return text.slice(from, to);
    }

    public static long firstCodePoint(Bytes text, long ifEmpty) {
        return text.length() == 0 ? ifEmpty : Utf8.codePointAt(text, 0);
    }

    private static long clamp(long position) {
        return Math.max(-FAR, Math.min(position, FAR));
    }
}
