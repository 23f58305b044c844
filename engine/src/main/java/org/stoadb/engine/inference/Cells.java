package org.stoadb.engine.inference;

import java.util.List;
import org.stoadb.type.Bytes;

/** The words and padding that cells may hold. */
final class Cells {
    private static final List<String> NULLS = List.of("na", "n/a", "null", "#n/a", "not applicable");

    private Cells() {}

    static Bytes trim(Bytes cell) {
        byte[] text = cell.array();
        int start = cell.start();
        int end = cell.end();
        while (start < end && isPadding(text[start])) {
            start++;
        }
        while (start < end && isPadding(text[end - 1])) {
            end--;
        }
        return new Bytes(text, start, end - start);
    }

    /** Whether a trimmed cell stands for NULL in a column that is not text. */
    static boolean isNull(Bytes cell, ValueRules rules) {
        if (cell.length() == 0) {
            return true;
        }
        byte first = cell.at(0);
        return (first == 'n' || first == 'N' || first == '#') && rules.defaultNulls() && isAnyOf(cell, NULLS);
    }

    static boolean isBoolean(Bytes cell) {
        return is(cell, "true") || is(cell, "false");
    }

    static boolean isAnyOf(Bytes cell, List<String> lowerCaseWords) {
        for (String word : lowerCaseWords) {
            if (is(cell, word)) {
                return true;
            }
        }
        return false;
    }

    static boolean is(Bytes cell, String lowerCaseWord) {
        return cell.length() == lowerCaseWord.length() && begins(lowerCaseWord, cell);
    }

    /** Whether the word starts with the cell, in any case. */
    static boolean begins(String lowerCaseWord, Bytes cell) {
        for (int i = 0; i < cell.length(); i++) {
            if (i == lowerCaseWord.length() || Character.toLowerCase(cell.at(i) & 0xFF) != lowerCaseWord.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    private static boolean isPadding(byte character) {
        return character == ' ' || character == '\t';
    }
}
