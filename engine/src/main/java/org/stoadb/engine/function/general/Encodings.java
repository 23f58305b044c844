package org.stoadb.engine.function.general;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.engine.value.TextCursor;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;

/** Binary values and numbers written as text, and read back. */
public final class Encodings {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private Encodings() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Encodings", Encodings.class);
        section.define("encode(text)", "The text's UTF-8 bytes.")
                .total("VARCHAR -> VARBINARY", "encode")
                .example("encode('é')", "\\xC3\\xA9");
        section.define("decode(bytes)", "The text of UTF-8 bytes.")
                .partial("VARBINARY -> VARCHAR", "decode")
                .example("decode(unhex('C3A9'))", "é");
        section.define("hex(value)", "Bytes, or an integer's 64 bits, in hexadecimal.", "to_hex")
                .total("VARCHAR -> VARCHAR", "hex")
                .total("VARBINARY -> VARCHAR", "hex")
                .total("BIGINT -> VARCHAR", "hexOfInteger")
                .example("hex(255)", "FF");
        section.define("unhex(text)", "The bytes of hexadecimal digits.", "from_hex")
                .partial("VARCHAR -> VARBINARY", "unhex")
                .example("unhex('4142')", "AB");
        section.define("bin(integer)", "An integer's 64 bits in binary.", "to_binary")
                .total("BIGINT -> VARCHAR", "binary")
                .example("bin(5)", "101");
        section.define("to_base(integer, radix)", "An integer in a base from 2 to 36.")
                .partial("BIGINT, BIGINT -> VARCHAR", "toBase")
                .example("to_base(35, 36)", "Z");
        section.define("base64(bytes)", "Bytes in Base64.", "to_base64")
                .total("VARBINARY -> VARCHAR", "base64")
                .example("base64(encode('A'))", "QQ==");
        section.define("from_base64(text)", "The bytes of Base64 text.")
                .partial("VARCHAR -> VARBINARY", "fromBase64")
                .example("from_base64('QQ==')", "A");
        section.define("url_encode(text)", "Escapes all but letters, digits and `-_.~` with `%`.")
                .total("VARCHAR -> VARCHAR", "urlEncode")
                .example("url_encode('a b/c')", "a%20b%2Fc");
        section.define("url_decode(text)", "Resolves `%` escapes.")
                .partial("VARCHAR -> VARCHAR", "urlDecode")
                .example("url_decode('a%20b')", "a b");
    }

    public static Bytes encode(Bytes text) {
        return text;
    }

    public static Bytes decode(Bytes bytes) {
        if (!Utf8.isValid(bytes)) {
            throw SqlState.INVALID_CHARACTER.error(
                    "the bytes of " + Utf8.quote(Bytes.of(bytes.toString())) + " are not UTF-8");
        }
        return bytes;
    }

    public static Bytes hex(Bytes bytes) {
        return Bytes.of(HEX.formatHex(bytes.array(), bytes.start(), bytes.end()));
    }

    public static Bytes hexOfInteger(long value) {
        return Bytes.of(Long.toHexString(value).toUpperCase(Locale.ROOT));
    }

    public static Bytes unhex(Bytes text) {
        try {
            return Bytes.of(HEX.parseHex((text.length() % 2 == 0 ? "" : "0") + text));
        } catch (IllegalArgumentException e) {
            throw SqlState.INVALID_ARGUMENT.error(Utf8.quote(text) + " is not hexadecimal", e);
        }
    }

    public static Bytes binary(long value) {
        return Bytes.of(Long.toBinaryString(value));
    }

    public static Bytes toBase(long value, long radix) {
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) {
            throw SqlState.INVALID_ARGUMENT.error("the radix must be from 2 to 36, not " + radix);
        }
        return Bytes.of(Long.toString(value, (int) radix).toUpperCase(Locale.ROOT));
    }

    public static Bytes base64(Bytes bytes) {
        return Bytes.of(Base64.getEncoder().encode(bytes.toArray()));
    }

    public static Bytes fromBase64(Bytes text) {
        try {
            return Bytes.of(Base64.getDecoder().decode(text.toArray()));
        } catch (IllegalArgumentException e) {
            throw SqlState.INVALID_ARGUMENT.error(Utf8.quote(text) + " is not Base64", e);
        }
    }

    /** The JDK's encoder is that of HTML forms, which differs from RFC 3986 in three characters. */
    public static Bytes urlEncode(Bytes text) {
        return Bytes.of(URLEncoder.encode(text.toString(), UTF_8)
                .replace("+", "%20")
                .replace("*", "%2A")
                .replace("%7E", "~"));
    }

    /** A {@code %} that starts no escape stands for itself. */
    public static Bytes urlDecode(Bytes text, TextBuilder out) {
        for (int at = 0; at < text.length(); at++) {
            int escaped = text.at(at) == '%' ? TextCursor.hexByte(text, at + 1) : -1;
            out.appendByte(escaped < 0 ? text.at(at) : escaped);
            at += escaped < 0 ? 0 : 2;
        }
        return decode(out.toBytes());
    }
}
