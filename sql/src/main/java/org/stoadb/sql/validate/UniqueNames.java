package org.stoadb.sql.validate;

/**
 * Names for tables and aliases that are unique in a statement, so that a qualified column means the same wherever it
 * is copied to. Each is the user's name, a character that no name holds, and a number.
 */
final class UniqueNames {
    private static final char MARK = '\1';

    private int count;

    String next(String name) {
        return name + MARK + count++;
    }

    static String original(String name) {
        return name.substring(0, name.lastIndexOf(MARK));
    }
}
