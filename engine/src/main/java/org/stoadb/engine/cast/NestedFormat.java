package org.stoadb.engine.cast;

import java.time.ZoneId;
import java.util.List;
import org.stoadb.engine.nested.Entry;
import org.stoadb.engine.nested.Fields;
import org.stoadb.engine.nested.Parts;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** Writes nested values as {@code [1, NULL]}, <code>{'a': 1}</code>, {@code (1, x)} and <code>{key=1}</code>. */
final class NestedFormat {
    private static final String PUNCTUATION = "[]{}(),:='\"\\";

    private NestedFormat() {}

    static void append(Bytes value, DataType type, ZoneId zone, TextBuilder out) {
        if (type.kind() == TypeKind.MAP) {
            appendMap(Entry.allOf(value), type, zone, out);
            return;
        }
        boolean list = type.kind() == TypeKind.LIST;
        boolean tuple = !list && Fields.areUnnamed(type);
        List<Bytes> parts = Parts.split(value);
        out.appendByte(list ? '[' : tuple ? '(' : '{');
        for (int i = 0; i < parts.size(); i++) {
            separate(i, out);
            if (!list && !tuple) {
                appendQuoted(Bytes.of(type.fields().get(i).name()), out);
                out.appendByte(':').appendByte(' ');
            }
            appendPart(parts.get(i), type.fieldType(list ? 0 : i), zone, out);
        }
        out.append(list ? "]" : !tuple ? "}" : parts.size() == 1 ? ",)" : ")");
    }

    private static void appendMap(List<Entry> entries, DataType type, ZoneId zone, TextBuilder out) {
        out.appendByte('{');
        for (int i = 0; i < entries.size(); i++) {
            separate(i, out);
            appendPart(entries.get(i).key(), type.fieldType(0), zone, out);
            out.appendByte('=');
            appendPart(entries.get(i).value(), type.fieldType(1), zone, out);
        }
        out.appendByte('}');
    }

    private static void separate(int index, TextBuilder out) {
        if (index > 0) {
            out.appendByte(',').appendByte(' ');
        }
    }

    private static void appendPart(Bytes part, DataType type, ZoneId zone, TextBuilder out) {
        Object value = Parts.value(part);
        if (value == null) {
            out.append("NULL");
            return;
        }
        int start = out.length();
        TextFormat.of(type, zone).append(value, out);
        Bytes text = out.toBytes().slice(start, out.length());
        if (!type.kind().isNested() && needsQuotes(text)) {
            Bytes plain = text.copy();
            out.truncate(start);
            appendQuoted(plain, out);
        }
    }

    private static boolean needsQuotes(Bytes text) {
        for (int at = 0; at < text.length(); at++) {
            if (PUNCTUATION.indexOf(text.at(at)) >= 0) {
                return true;
            }
        }
        return text.length() == 0 || NestedParser.trim(text).length() < text.length() || NestedParser.isNull(text);
    }

    private static void appendQuoted(Bytes text, TextBuilder out) {
        out.appendByte('\'');
        for (int at = 0; at < text.length(); at++) {
            if (text.at(at) == '\'' || text.at(at) == '\\') {
                out.appendByte('\\');
            }
            out.appendByte(text.at(at));
        }
        out.appendByte('\'');
    }
}
