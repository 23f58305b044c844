package org.stoadb.sql;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The statements most recently used, by their text, so that running one again needs neither parsing nor planning. */
final class PlanCache {
    /** A plan's size follows that of its text, so the cache is measured in characters. */
    private static final int CAPACITY = 1 << 20;

    private static final int ENTRY_OVERHEAD = 1 << 10;
    private static final int LONGEST_TEXT = CAPACITY / 16;

    private record Key(String sql, Returning returning) {}

    private final Map<Key, Template> templates = new LinkedHashMap<>(16, 0.75f, true);
    private int size;

    Template get(String sql, Returning returning) {
        Key key = new Key(sql, returning);
        Template template = find(key);
        if (template == null) {
            template = Template.parse(sql, returning);
            if (sql.length() <= LONGEST_TEXT) {
                add(key, template);
            }
        }
        return template;
    }

    private synchronized @Nullable Template find(Key key) {
        return templates.get(key);
    }

    private synchronized void add(Key key, Template template) {
        if (templates.put(key, template) == null) {
            size += weight(key);
        }
        for (Iterator<Key> oldest = templates.keySet().iterator(); size > CAPACITY; oldest.remove()) {
            size -= weight(oldest.next());
        }
    }

    private static int weight(Key key) {
        return ENTRY_OVERHEAD + key.sql().length();
    }
}
