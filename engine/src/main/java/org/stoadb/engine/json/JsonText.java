package org.stoadb.engine.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;

/** Reads JSON with a streaming parser. Values are handed on as slices of the text, so numbers keep every digit. */
public final class JsonText {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(TextBuilder.MAX_BYTES)
                    .build())
            .build();

    /** Takes a parser at the first token of a value, and leaves it at the last. */
    interface Reader<T> {
        T read(JsonParser parser) throws IOException;
    }

    private JsonText() {}

    public static boolean isValid(Bytes json) {
        try {
            parse(json, JsonParser::skipChildren);
            return true;
        } catch (IOException malformed) {
            return false;
        }
    }

    /** The text that a JSON string stands for. */
    public static Bytes stringOf(Bytes string) {
        for (int at = 0; at < string.length(); at++) {
            if (string.at(at) == '\\') {
                String text = read(string, JsonParser::getText);
                return Bytes.of(whole(text, string));
            }
        }
        return string.slice(1, string.length() - 1);
    }

    /** JSON can escape half of a surrogate pair, which is no character and has no UTF-8. */
    private static String whole(String text, Bytes json) {
        if (text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
            throw SqlState.INVALID_CAST.error(
                    Utf8.quote(json) + " escapes half of a surrogate pair, which is no character");
        }
        return text;
    }

    /** The elements of an array; none for any other value. */
    public static List<Bytes> elementsOf(Bytes json) {
        return read(json, parser -> elementsAt(parser, json));
    }

    /** The keys of an object; none for any other value. */
    public static List<String> keysOf(Bytes json) {
        return read(json, parser -> {
            List<String> keys = new ArrayList<>();
            boolean object = parser.hasToken(JsonToken.START_OBJECT);
            while (object && parser.nextValue() != JsonToken.END_OBJECT) {
                keys.add(whole(parser.currentName(), json));
                parser.skipChildren();
            }
            parser.skipChildren();
            return keys;
        });
    }

    /** Appends valid JSON without the spaces between its tokens. */
    public static TextBuilder appendCompact(Bytes json, TextBuilder out) {
        boolean inString = false;
        for (int at = 0; at < json.length(); at++) {
            byte unit = json.at(at);
            if (inString || unit > ' ') {
                out.appendByte(unit);
            }
            if (unit == '\\') {
                out.appendByte(json.at(++at));
            }
            inString ^= unit == '"';
        }
        return out;
    }

    static List<Bytes> elementsAt(JsonParser parser, Bytes json) throws IOException {
        List<Bytes> elements = new ArrayList<>();
        boolean array = parser.hasToken(JsonToken.START_ARRAY);
        while (array && parser.nextToken() != JsonToken.END_ARRAY) {
            elements.add(valueAt(parser, json));
        }
        parser.skipChildren();
        return elements;
    }

    /** Passes over a value, and returns its text. */
    static Bytes valueAt(JsonParser parser, Bytes json) throws IOException {
        int from = (int) parser.currentTokenLocation().getByteOffset();
        if (parser.currentToken().isNumeric()) {
            return json.slice(from, from + parser.getTextLength());
        }
        parser.skipChildren().finishToken();
        return json.slice(from, (int) parser.currentLocation().getByteOffset());
    }

    static <T> T read(Bytes json, Reader<T> reader) {
        try {
            return parse(json, reader);
        } catch (IOException e) {
            String reason = e instanceof JsonProcessingException fault ? describe(fault) : e.toString();
            throw SqlState.INVALID_CAST.error(
                    Utf8.quote(json) + " is not JSON: " + reason + "; json_valid tells such values apart", e);
        }
    }

    /** Jackson's messages go on to name its own settings, which users cannot change. */
    private static String describe(JsonProcessingException fault) {
        String reason = fault.getOriginalMessage().split(": | \\((?!')", 2)[0];
        return fault.getLocation() == null
                ? reason
                : reason + " near byte " + fault.getLocation().getByteOffset();
    }

    private static <T> T parse(Bytes json, Reader<T> reader) throws IOException {
        try (JsonParser parser = FACTORY.createParser(json.array(), json.start(), json.length())) {
            if (parser.nextToken() == null) {
                throw new JsonParseException(parser, "No value");
            }
            T result = reader.read(parser);
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "A second value");
            }
            return result;
        }
    }
}
