package org.stoadb.engine.nested;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.stoadb.type.Bytes;

/** One entry of a map, as two {@link Parts}. */
public record Entry(Bytes key, Bytes value) {
    /** The entries of a map, in order. */
    public static List<Entry> allOf(Bytes map) {
        List<Entry> entries = new ArrayList<>();
        for (Bytes part : Parts.split(map)) {
            Bytes pair = Parts.isNull(part) ? Bytes.EMPTY : Parts.bytesOf(part);
            entries.add(new Entry(Parts.get(pair, 0), Parts.get(pair, 1)));
        }
        return entries;
    }

    /** The first key that is NULL or repeats another, and so keeps a list of entries from being a map. */
    public static @Nullable Bytes invalidKey(Bytes entries) {
        Set<Bytes> keys = new HashSet<>();
        for (Entry entry : allOf(entries)) {
            if (Parts.isNull(entry.key) || !keys.add(entry.key)) {
                return entry.key;
            }
        }
        return null;
    }
}
