package org.stoadb.engine.function.regex;

import static java.util.Objects.requireNonNull;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntUnaryOperator;
import java.util.regex.MatchResult;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;

/**
 * A compiled regular expression. A match is given as the start and end of each group in turn, from group 0, with -1 for
 * a group that took no part. One thread uses it at a time.
 */
public final class Regex {
    private final Pattern pattern;
    private final @Nullable Backtracker shortcut;

    private Regex(Pattern pattern) {
        this.pattern = pattern;
        this.shortcut = Backtracker.of(pattern.pattern());
    }

    public static Regex of(Bytes source) {
        String text = source.toString();
        PatternSize.check(text);
        try {
            return new Regex(Pattern.compile(text));
        } catch (PatternSyntaxException e) {
            throw SqlState.INVALID_ARGUMENT.error(
                    Utf8.quote(source) + " is not a regular expression: " + e.getDescription(), e);
        }
    }

    /** The text of a group in a match; empty if it took no part. */
    public static String group(String text, int[] match, int group) {
        return match[2 * group] < 0 ? "" : text.substring(match[2 * group], match[2 * group + 1]);
    }

    /** The number, if the expression has such a group. */
    public int checkGroup(long group) {
        if (group < 0 || group > pattern.groupCount()) {
            throw SqlState.INVALID_ARGUMENT.error("the regular expression '" + pattern + "' has no group " + group);
        }
        return (int) group;
    }

    /** Whether it matches the whole text, or else any part of it. */
    boolean test(String text, boolean whole) {
        Backtracker.Outcome outcome = tryShortcut(text, 0, whole);
        if (outcome != Backtracker.Outcome.GAVE_UP) {
            return outcome == Backtracker.Outcome.MATCH;
        }
        return withinStack(
                () -> whole ? pattern.matches(text) : pattern.matcher(text).find());
    }

    /** The first matches, up to a limit. They do not overlap, and an empty one never touches the one before it. */
    public List<int[]> findAll(String text, int limit) {
        List<int[]> matches = new ArrayList<>();
        int previousEnd = -1;
        for (int from = 0; from <= text.length() && matches.size() < limit; ) {
            int[] match = find(text, from);
            if (match == null) {
                break;
            } else if (match[1] > previousEnd) {
                matches.add(match);
            }
            previousEnd = match[1];
            boolean empty = match[0] == match[1];
            from = !empty
                    ? previousEnd
                    : previousEnd == text.length() ? previousEnd + 1 : text.offsetByCodePoints(previousEnd, 1);
        }
        return matches;
    }

    private int @Nullable [] find(String text, int from) {
        Backtracker.Outcome outcome = tryShortcut(text, from, false);
        if (outcome == Backtracker.Outcome.GAVE_UP) {
            Matcher matcher = pattern.matcher(text);
            return withinStack(() -> matcher.find(from)) ? bounds(matcher::start, matcher::end) : null;
        }
        MatchResult result = requireNonNull(shortcut).result();
        return outcome == Backtracker.Outcome.MATCH ? bounds(result::start, result::end) : null;
    }

    /** RE2/J recurses once for each optional step in a row. */
    private boolean withinStack(BooleanSupplier search) {
        try {
            return search.getAsBoolean();
        } catch (StackOverflowError e) {
            throw PatternSize.tooLarge(pattern.pattern());
        }
    }

    private Backtracker.Outcome tryShortcut(String text, int from, boolean whole) {
        return shortcut == null ? Backtracker.Outcome.GAVE_UP : shortcut.attempt(text, from, whole);
    }

    private int[] bounds(IntUnaryOperator start, IntUnaryOperator end) {
        int[] match = new int[2 * pattern.groupCount() + 2];
        for (int group = 0; group <= pattern.groupCount(); group++) {
            match[2 * group] = start.applyAsInt(group);
            match[2 * group + 1] = end.applyAsInt(group);
        }
        return match;
    }
}
