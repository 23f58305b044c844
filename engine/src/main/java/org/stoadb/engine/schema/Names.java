package org.stoadb.engine.schema;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;

/** The one rule for comparing names, and the way messages show them. */
public final class Names {
    private Names() {}

    /** A text that is equal for names that differ only in case. */
    public static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    public static boolean same(String left, String right) {
        return key(left).equals(key(right));
    }

    public static boolean contains(List<String> names, String name) {
        return names.stream().anyMatch(candidate -> same(candidate, name));
    }

    public static String quote(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    public static String quote(List<String> names) {
        return names.stream().map(Names::quote).collect(joining(", ", "(", ")"));
    }
}
