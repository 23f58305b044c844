package org.stoadb.shell;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;

/** The words of a dot-command. Single quotes keep text as it is; double quotes understand backslash escapes. */
final class Arguments {
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\"((?:[^\"\\\\]++|\\\\.)*+)\"|(\\S+)");

    private final Deque<String> words = new ArrayDeque<>();
    private final String usage;

    Arguments(String text, String usage) {
        this.usage = usage;
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            words.add(word.group(2) != null ? unescape(word.group(2)) : word.group(word.group(1) != null ? 1 : 3));
        }
    }

    /** Turns {@code \t}, {@code \n}, {@code \r}, {@code \"} and {@code \\} into the characters that they stand for. */
    static String unescape(String text) {
        return Pattern.compile("\\\\[tnr\"\\\\]")
                .matcher(text)
                .replaceAll(escape -> Matcher.quoteReplacement(escape.group().translateEscapes()));
    }

    boolean hasNext() {
        return !words.isEmpty();
    }

    String next() {
        if (words.isEmpty()) {
            throw misuse();
        }
        return words.remove();
    }

    String nextOr(String otherwise) {
        return hasNext() ? next() : otherwise;
    }

    /** The next word, after which there must be no other. */
    String last() {
        String word = next();
        if (hasNext()) {
            throw misuse();
        }
        return word;
    }

    boolean onOrOff() {
        return switch (last().toLowerCase(Locale.ROOT)) {
            case "on", "yes", "true", "1" -> true;
            case "off", "no", "false", "0" -> false;
            default -> throw misuse();
        };
    }

    String rest() {
        return String.join(" ", words);
    }

    StoaException misuse() {
        return SqlState.INVALID_ARGUMENT.error("usage: " + usage);
    }
}
