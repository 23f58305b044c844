package org.stoadb.engine.function.regex;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The JDK's matcher as a shortcut, since it is many times quicker than RE2/J on everyday patterns. It takes only simple
 * patterns, which mean the same to both, and gives up once it has read a text several times over; so it changes
 * neither the answers nor the linear bound.
 */
final class Backtracker {
    enum Outcome {
        MATCH,
        NO_MATCH,
        GAVE_UP
    }

    private static final int READS_PER_CHARACTER = 32;
    private static final int MAX_PATTERN_LENGTH = 200;

    /** Choices can be retried without reading, and so without being counted. */
    private static final int MAX_CHOICES = 8;

    private static final String ESCAPE = "\\\\[dDwWsSnt\\p{Punct}]";
    private static final String MEMBER = "(?:[^\\[\\]\\\\&^-](?:-[^\\[\\]\\\\&^-])?|" + ESCAPE + ")";
    private static final String CHARACTER = "[^\\[\\](){}\\\\*+?|^$]|" + ESCAPE + "|\\[\\^?" + MEMBER + "++-?]";

    /** One character, perhaps repeated; or a piece of structure. A group may be optional but not repeated. */
    private static final Pattern TOKEN = Pattern.compile("\\G(?:(?:" + CHARACTER
            + ")(?:(?:[*+?]|\\{[1-9]\\d{0,2}(?:,\\d{0,3})?})\\??)?|\\((?:\\?:)?|(?<choice>\\)\\?|\\|)|[)^$])");

    private final Matcher matcher;
    private final MeteredText metered = new MeteredText();

    private Backtracker(String source) {
        this.matcher = Pattern.compile(source, Pattern.UNIX_LINES).matcher("");
    }

    /** Null unless a valid RE2 pattern is simple. */
    static @Nullable Backtracker of(String source) {
        if (source.length() > MAX_PATTERN_LENGTH) {
            return null;
        }
        StringBuilder translated = new StringBuilder();
        Matcher token = TOKEN.matcher(source);
        int choices = 0;
        int end = 0;
        while (token.find()) {
            translated.append(token.group().equals("$") ? "\\z" : token.group());
            choices += token.group("choice") == null ? 0 : 1;
            end = token.end();
        }
        return end == source.length() && choices <= MAX_CHOICES ? new Backtracker(translated.toString()) : null;
    }

    Outcome attempt(String text, int from, boolean whole) {
        metered.show(text);
        try {
            matcher.reset(metered);
            return (whole ? matcher.matches() : matcher.find(from)) ? Outcome.MATCH : Outcome.NO_MATCH;
        } catch (GiveUp signal) {
            return Outcome.GAVE_UP;
        }
    }

    MatchResult result() {
        return matcher;
    }

    private static final class GiveUp extends RuntimeException {
        private static final long serialVersionUID = 1;

        GiveUp() {
            super(null, null, false, false);
        }
    }

    /** Stops a match that reads too much, or that meets a character which the two libraries treat differently. */
    private static final class MeteredText implements CharSequence {
        private static final char VERTICAL_TAB = 0x0B;

        private String text = "";
        private long readsLeft;

        /** Searches of the same text share one allowance. */
        @SuppressWarnings("ReferenceEquality")
        void show(String newText) {
            if (newText != text) {
                text = newText;
                readsLeft = READS_PER_CHARACTER * (text.length() + 8L);
            }
        }

        @Override
        public char charAt(int index) {
            char next = text.charAt(index);
            if (--readsLeft < 0 || next == VERTICAL_TAB || Character.isSurrogate(next)) {
                throw new GiveUp();
            }
            return next;
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
