package org.stoadb.engine.cast;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.json.JsonText;
import org.stoadb.engine.nested.Entry;
import org.stoadb.engine.nested.Fields;
import org.stoadb.engine.nested.PartWriter;
import org.stoadb.engine.nested.Parts;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** Reads what {@link NestedFormat} writes, and JSON arrays and objects. One thread uses it at a time. */
final class NestedParser {
    private final DataType type;
    private final List<TextParser> fieldParsers;
    private final List<Vector> fieldValues;
    private final TextBuilder out = new TextBuilder();
    private final TextBuilder pair = new TextBuilder();

    NestedParser(DataType type, Function<DataType, TextParser> parsers) {
        this.type = type;
        this.fieldParsers =
                type.fields().stream().map(field -> parsers.apply(field.type())).toList();
        this.fieldValues = type.fields().stream()
                .map(field -> Vector.of(field.type().form()))
                .toList();
    }

    /** The value, valid until the next call, or null if the text is not one. */
    @Nullable
    Bytes parse(Bytes padded) {
        Bytes text = trim(padded);
        out.clear();
        boolean read = switch (type.kind()) {
            case LIST -> readList(itemsBetween(text, '[', ']'));
            case MAP -> readMap(itemsBetween(text, '{', '}'));
            default ->
                (text.length() > 0 && text.at(0) == '(')
                        ? readTuple(itemsBetween(text, '(', ')'))
                        : readStruct(itemsBetween(text, '{', '}'));
        };
        return read ? out.toBytes() : null;
    }

    private boolean readList(@Nullable List<Bytes> items) {
        return items != null && items.stream().allMatch(item -> readPart(item, 0, out));
    }

    private boolean readTuple(@Nullable List<Bytes> items) {
        int fieldCount = type.fields().size();
        boolean read = items != null
                && (items.size() == fieldCount
                        || (items.size() == fieldCount + 1
                                && items.get(fieldCount).length() == 0));
        for (int field = 0; items != null && read && field < fieldCount; field++) {
            read = readPart(items.get(field), field, out);
        }
        return read;
    }

    private boolean readStruct(@Nullable List<Bytes> items) {
        if (items == null) {
            return false;
        }
        @Nullable Bytes[] texts = new Bytes[type.fields().size()];
        for (Bytes item : items) {
            int colon = find(item, 0, ':');
            Bytes name = colon < 0 || colon == item.length() ? null : unquote(trim(item.slice(0, colon)));
            int field = name == null ? -1 : Fields.indexOf(type, name.toString());
            if (field < 0 || texts[field] != null) {
                return false;
            }
            texts[field] = trim(item.slice(colon + 1, item.length()));
        }
        for (int field = 0; field < texts.length; field++) {
            Bytes text = texts[field];
            if (text == null) {
                out.append(Parts.NULL);
            } else if (!readPart(text, field, out)) {
                return false;
            }
        }
        return true;
    }

    private boolean readMap(@Nullable List<Bytes> items) {
        return items != null && items.stream().allMatch(this::readEntry) && Entry.invalidKey(out.toBytes()) == null;
    }

    private boolean readEntry(Bytes item) {
        int sign = find(item, 0, '=');
        sign = sign == item.length() ? find(item, 0, ':') : sign;
        boolean read = sign >= 0
                && sign < item.length()
                && readPart(trim(item.slice(0, sign)), 0, pair.clear())
                && readPart(trim(item.slice(sign + 1, item.length())), 1, pair);
        if (read) {
            PartWriter.appendBytes(pair.toBytes(), out);
        }
        return read;
    }

    private boolean readPart(Bytes item, int field, TextBuilder target) {
        if (isNull(item)) {
            target.append(Parts.NULL);
            return true;
        }
        Bytes text = unquote(item);
        Vector value = fieldValues.get(field);
        value.reset(1);
        boolean read = text != null && fieldParsers.get(field).parse(text.array(), text.start(), text.end(), value, 0);
        if (read) {
            PartWriter.append(value, 0, target);
        }
        return read;
    }

    /** What the outermost commas separate, or null if brackets or quotes do not pair. */
    private static @Nullable List<Bytes> itemsBetween(Bytes text, char open, char close) {
        if (text.length() < 2 || text.at(0) != open || text.at(text.length() - 1) != close) {
            return null;
        }
        Bytes inside = trim(text.slice(1, text.length() - 1));
        List<Bytes> items = new ArrayList<>();
        for (int from = 0, comma; from <= inside.length() && inside.length() > 0; from = comma + 1) {
            comma = find(inside, from, ',');
            if (comma < 0) {
                return null;
            }
            items.add(trim(inside.slice(from, comma)));
        }
        return items;
    }

    /** Where a sign first stands outside brackets and quotes, or else the length; -1 if those do not pair. */
    private static int find(Bytes text, int from, char sign) {
        int depth = 0;
        boolean atStartOfValue = true;
        for (int at = from; at < text.length() && depth >= 0; at++) {
            byte unit = text.at(at);
            if (unit == sign && depth == 0) {
                return at;
            } else if (isQuote(unit) && atStartOfValue) {
                at = closingQuote(text, at);
                if (at < 0) {
                    return -1;
                }
            }
            depth += "[{(".indexOf(unit) >= 0 ? 1 : "]})".indexOf(unit) >= 0 ? -1 : 0;
            // An apostrophe inside a word opens no quote.
            atStartOfValue = "[{(,:=".indexOf(unit) >= 0 || (atStartOfValue && isSpace(unit));
        }
        return depth == 0 ? text.length() : -1;
    }

    private static int closingQuote(Bytes text, int opening) {
        for (int at = opening + 1; at < text.length(); at += text.at(at) == '\\' ? 2 : 1) {
            if (text.at(at) == text.at(opening)) {
                return at;
            }
        }
        return -1;
    }

    /** Between double quotes, JSON's escapes are understood. Elsewhere a backslash escapes a quote or itself. */
    private static @Nullable Bytes unquote(Bytes item) {
        if (item.length() == 0 || !isQuote(item.at(0))) {
            return item;
        } else if (closingQuote(item, 0) != item.length() - 1) {
            return null;
        } else if (item.at(0) == '"' && JsonText.isValid(item)) {
            return JsonText.stringOf(item);
        }
        TextBuilder plain = new TextBuilder();
        for (int at = 1; at < item.length() - 1; at++) {
            boolean escape = item.at(at) == '\\' && (isQuote(item.at(at + 1)) || item.at(at + 1) == '\\');
            plain.appendByte(item.at(escape ? ++at : at));
        }
        return plain.toBytes();
    }

    static boolean isNull(Bytes item) {
        return item.length() == 4 && item.toString().equalsIgnoreCase("NULL");
    }

    static Bytes trim(Bytes text) {
        int from = 0;
        int to = text.length();
        while (from < to && isSpace(text.at(from))) {
            from++;
        }
        while (from < to && isSpace(text.at(to - 1))) {
            to--;
        }
        return text.slice(from, to);
    }

    private static boolean isSpace(byte unit) {
        return unit == ' ' || (unit >= '\t' && unit <= '\r');
    }

    private static boolean isQuote(byte unit) {
        return unit == '\'' || unit == '"';
    }
}
