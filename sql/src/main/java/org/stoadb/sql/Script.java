package org.stoadb.sql;

import java.util.ArrayList;
import java.util.List;

/** Finds where statements end, minding quotes and comments, without parsing them. */
public final class Script {
    /**
     * One statement, without its semicolon or the comments before it.
     *
     * @param line where it starts in the script, counted from 1
     */
    public record Statement(String sql, int line) {}

    private final String text;
    private final List<Statement> statements = new ArrayList<>();
    private int at;
    private int line = 1;
    private boolean complete = true;

    private Script(String text) {
        this.text = text;
        for (skipBlanks(); at < text.length(); skipBlanks()) {
            readStatement();
        }
    }

    /** The statements that are not empty. The last needs no semicolon. */
    public static List<Statement> split(String text) {
        return new Script(text).statements;
    }

    /** Whether every statement, quote and comment that the text starts also ends. */
    public static boolean isComplete(String text) {
        return new Script(text).complete;
    }

    private void readStatement() {
        int start = at;
        int startLine = line;
        while (at < text.length() && text.charAt(at) != ';') {
            if (!skipComment() && !skipQuoted()) {
                moveTo(at + 1);
            }
        }
        if (at > start) {
            statements.add(new Statement(text.substring(start, at).stripTrailing(), startLine));
        }
        moveTo(at + 1);
    }

    private void skipBlanks() {
        while (at < text.length()) {
            if (Character.isWhitespace(text.charAt(at))) {
                moveTo(at + 1);
            } else if (!skipComment()) {
                return;
            }
        }
    }

    private boolean skipComment() {
        if (text.startsWith("--", at)) {
            int end = text.indexOf('\n', at);
            moveTo(end < 0 ? text.length() : end);
            return true;
        } else if (text.startsWith("/*", at)) {
            skipPast("*/", at + 2);
            return true;
        }
        return false;
    }

    /** A doubled quote needs no care: it reads as two quoted parts side by side. */
    private boolean skipQuoted() {
        char quote = text.charAt(at);
        if (quote == '\'' && startsEscapedString()) {
            int end = at + 1;
            while (end < text.length() && (text.charAt(end) != quote || text.startsWith("''", end))) {
                end += text.charAt(end) == '\\' || text.charAt(end) == quote ? 2 : 1;
            }
            moveTo(end + 1);
            return true;
        } else if (quote == '\'' || quote == '"') {
            skipPast(String.valueOf(quote), at + 1);
            return true;
        }
        return false;
    }

    private boolean startsEscapedString() {
        return text.regionMatches(true, at - 1, "E", 0, 1)
                && (at == 1 || !Character.isJavaIdentifierPart(text.charAt(at - 2)));
    }

    private void skipPast(String closer, int from) {
        int end = text.indexOf(closer, from);
        moveTo(end < 0 ? text.length() + 1 : end + closer.length());
    }

    /** A move past the end means that something was left open. */
    private void moveTo(int target) {
        complete &= target <= text.length();
        for (int end = Math.min(target, text.length()); at < end; at++) {
            line += text.charAt(at) == '\n' ? 1 : 0;
        }
    }
}
