package org.stoadb.shell.print;

import static java.util.stream.Collectors.joining;

import java.time.ZoneId;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.cast.TextFormat;
import org.stoadb.engine.nested.Parts;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;

/** Writes values as SQL that gives them back exactly when stored in a column of their type. */
final class Literals {
    private Literals() {}

    static String quote(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    static String of(@Nullable Object value, DataType type, ZoneId zone) {
        if (value == null) {
            return "NULL";
        } else if (type.kind().isNested()) {
            return nested(Parts.split((Bytes) value), type, zone);
        }
        String text = TextFormat.of(type, zone).format(value);
        return switch (type.kind()) {
            case BOOLEAN, TINYINT, SMALLINT, INTEGER, BIGINT, DECIMAL -> text;
            // As a bare number, -0.0 would be a DECIMAL, which has one zero.
            case REAL, DOUBLE -> Double.isFinite((Double) value) && !value.equals(-0.0) ? text : cast(text, type);
            case VARBINARY -> "X'" + HexFormat.of().withUpperCase().formatHex(((Bytes) value).toArray()) + "'";
            default -> quote(text);
        };
    }

    private static String nested(List<Bytes> parts, DataType type, ZoneId zone) {
        return switch (type.kind()) {
            case LIST ->
                parts.stream().map(part -> part(part, type.fieldType(0), zone)).collect(joining(", ", "[", "]"));
            case MAP ->
                parts.stream()
                        .map(Parts::bytesOf)
                        .map(entry -> part(Parts.get(entry, 0), type.fieldType(0), zone) + ": "
                                + part(Parts.get(entry, 1), type.fieldType(1), zone))
                        .collect(joining(", ", "MAP {", "}"));
            default ->
                IntStream.range(0, parts.size())
                        .mapToObj(i ->
                                quote(type.fields().get(i).name()) + ": " + part(parts.get(i), type.fieldType(i), zone))
                        .collect(joining(", ", "{", "}"));
        };
    }

    /** Parts are cast one by one, so that they need not first meet in some other type. */
    private static String part(Bytes part, DataType type, ZoneId zone) {
        return "CAST(" + of(Parts.value(part), type, zone) + " AS " + type + ")";
    }

    private static String cast(String text, DataType type) {
        return "CAST(" + quote(text) + " AS " + type + ")";
    }
}
