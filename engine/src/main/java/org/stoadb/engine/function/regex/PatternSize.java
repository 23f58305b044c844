package org.stoadb.engine.function.regex;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.type.Bytes;

/** Refuses patterns that RE2/J, which writes repeats out and recurses into groups, could not compile within reason. */
final class PatternSize {
    private static final int MAX_STEPS = 50_000;
    private static final int MAX_DEPTH = 100;

    /** A counted repeat, an escape, a class, or any one character. */
    private static final Pattern TOKEN = Pattern.compile(
            "\\{(?<least>\\d{1,4})(?:,(?<most>\\d{1,4})?)?}|\\\\Q.*?(?:\\\\E|$)|\\\\.|\\[\\^?]?(?:[^]\\\\]++|\\\\.)*+]?|.",
            Pattern.DOTALL);

    private PatternSize() {}

    static void check(String pattern) {
        Deque<Long> groupStarts = new ArrayDeque<>();
        long steps = 0;
        long lastItem = 0;
        for (Matcher token = TOKEN.matcher(pattern); token.find(); ) {
            if (token.group("least") != null) {
                String count = Objects.requireNonNullElse(token.group("most"), token.group("least"));
                steps += lastItem * Math.max(0, Integer.parseInt(count) - 1);
            } else if (token.group().equals("(")) {
                groupStarts.push(steps++);
            } else if (token.group().equals(")") && !groupStarts.isEmpty()) {
                lastItem = steps - groupStarts.pop();
            } else {
                lastItem = 1;
                steps++;
            }
            if (steps > MAX_STEPS || groupStarts.size() > MAX_DEPTH) {
                throw tooLarge(pattern);
            }
        }
    }

    static StoaException tooLarge(String pattern) {
        return SqlState.LIMIT_EXCEEDED.error("the regular expression " + Utf8.quote(Bytes.of(pattern))
                + " is too large; the limits are 50,000 steps with repeats written out, and 100 nested groups");
    }
}
