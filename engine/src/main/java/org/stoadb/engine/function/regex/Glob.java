package org.stoadb.engine.function.regex;

import org.stoadb.engine.value.Utf8;
import org.stoadb.type.Bytes;

/** Writes a GLOB pattern as a regular expression. */
public final class Glob {
    /** What a pattern with an open class or a last backslash becomes. */
    private static final String NOTHING = "[^\\s\\S]";

    private Glob() {}

    public static Bytes toRegex(Bytes pattern) {
        int[] points = Utf8.codePoints(pattern);
        StringBuilder regex = new StringBuilder("(?s)");
        int at = 0;
        while (at < points.length) {
            int point = points[at++];
            switch (point) {
                case '*' -> regex.append(".*");
                case '?' -> regex.append('.');
                case '[' -> at = appendClass(points, at, regex);
                case '\\' -> regex.append(at < points.length ? literal(points[at++]) : NOTHING);
                default -> regex.append(literal(point));
            }
        }
        return Bytes.of(regex.toString());
    }

    /** Returns the place after the class. A bracket that comes first in it is a member. */
    private static int appendClass(int[] points, int start, StringBuilder regex) {
        boolean negated = start < points.length && points[start] == '!';
        int first = negated ? start + 1 : start;
        StringBuilder members = new StringBuilder();
        int at = first;
        while (at < points.length && (at == first || points[at] != ']')) {
            boolean range = at + 2 < points.length && points[at + 1] == '-' && points[at + 2] != ']';
            int last = points[range ? at + 2 : at];
            if (points[at] <= last) {
                members.append(literal(points[at])).append('-').append(literal(last));
            }
            at += range ? 3 : 1;
        }
        if (at >= points.length || members.isEmpty()) {
            regex.append(negated && at < points.length ? "." : NOTHING);
        } else {
            regex.append(negated ? "[^" : "[").append(members).append(']');
        }
        return at + 1;
    }

    private static String literal(int point) {
        return "\\x{" + Integer.toHexString(point) + "}";
    }
}
