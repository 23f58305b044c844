package org.stoadb.engine.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.time.ZoneId;
import java.util.List;
import org.stoadb.engine.cast.TextFormat;
import org.stoadb.engine.nested.Entry;
import org.stoadb.engine.nested.Fields;
import org.stoadb.engine.nested.Parts;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** Appends SQL values as JSON. What JSON has no type for becomes a string, as a cast to VARCHAR writes it. */
public record JsonWriter(ZoneId zone, TextBuilder out) {
    /** Appends the value in one of a nested value's {@link Parts}. */
    public void appendPart(Bytes part, DataType type) {
        Object value = Parts.value(part);
        if (value == null) {
            out.append("null");
        } else if (type.kind().isNested()) {
            appendNested((Bytes) value, type);
        } else if (value instanceof Double number && !Double.isFinite(number)) {
            out.append(number.toString());
        } else if (type.kind().isNumeric() || type.kind() == TypeKind.BOOLEAN) {
            TextFormat.of(type, zone).append(value, out);
        } else {
            appendString(TextFormat.of(type, zone).format(value));
        }
    }

    /** Starts the member or element of that index. */
    public void separate(int index) {
        if (index > 0) {
            out.appendByte(',');
        }
    }

    public void appendKey(String key) {
        appendString(key);
        out.appendByte(':');
    }

    private void appendNested(Bytes value, DataType type) {
        boolean list = type.kind() == TypeKind.LIST;
        boolean array = list || Fields.areUnnamed(type);
        out.appendByte(array ? '[' : '{');
        if (type.kind() == TypeKind.MAP) {
            appendEntries(Entry.allOf(value), type);
        } else {
            List<Bytes> parts = Parts.split(value);
            for (int i = 0; i < parts.size(); i++) {
                separate(i);
                if (!array) {
                    appendKey(type.fields().get(i).name());
                }
                appendPart(parts.get(i), type.fieldType(list ? 0 : i));
            }
        }
        out.appendByte(array ? ']' : '}');
    }

    private void appendEntries(List<Entry> entries, DataType map) {
        TextFormat keys = TextFormat.of(map.fieldType(0), zone);
        for (int i = 0; i < entries.size(); i++) {
            separate(i);
            appendKey(keys.format(requireNonNull(Parts.value(entries.get(i).key()))));
            appendPart(entries.get(i).value(), map.fieldType(1));
        }
    }

    private void appendString(String text) {
        out.appendByte('"')
                .append(Bytes.of(JsonStringEncoder.getInstance().quoteAsUTF8(text)))
                .appendByte('"');
    }
}
