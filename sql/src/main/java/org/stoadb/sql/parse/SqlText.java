package org.stoadb.sql.parse;

import java.util.stream.IntStream;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;

/** SQL as the user wrote it, which turns positions back into text and shows the place of an error. */
public final class SqlText {
    /** How much of a long line is shown on each side of an error. */
    private static final int CONTEXT_CHARS = 60;

    private final String text;
    private final int[] lineStarts;

    public SqlText(String text) {
        this.text = text;
        this.lineStarts = IntStream.rangeClosed(0, text.length())
                .filter(offset -> startsLine(text, offset))
                .toArray();
    }

    private static boolean startsLine(String text, int offset) {
        char previous = offset == 0 ? '\n' : text.charAt(offset - 1);
        return previous == '\n' || (previous == '\r' && !text.startsWith("\n", offset));
    }

    /** Empty for a node that was built rather than written. */
    public String slice(SqlParserPos pos) {
        if (pos.getLineNum() < 1 || pos.getEndLineNum() > lineStarts.length) {
            return "";
        }
        return text.substring(
                offset(pos.getLineNum(), pos.getColumnNum()), offset(pos.getEndLineNum(), pos.getEndColumnNum() + 1));
    }

    /** The offset of the place's first character. */
    public int start(SqlParserPos pos) {
        return offset(pos.getLineNum(), pos.getColumnNum());
    }

    /** An error that gives the line and column, and shows the line with the place marked under it. */
    public StoaException error(SqlState state, String message, SqlParserPos pos) {
        int line = pos.getLineNum();
        if (line < 1 || line > lineStarts.length) {
            return state.error(message);
        }
        int lineStart = lineStarts[line - 1];
        int lineEnd = line < lineStarts.length ? lineStarts[line] : text.length();
        int start = Math.min(lineEnd, offset(line, pos.getColumnNum()));
        int from = Math.max(lineStart, start - CONTEXT_CHARS);
        int to = Math.min(lineEnd, start + CONTEXT_CHARS);
        String before = (from > lineStart ? "..." : "") + text.substring(from, start);
        String rest = text.substring(start, to).stripTrailing();
        int marked = pos.getEndLineNum() == line ? pos.getEndColumnNum() - pos.getColumnNum() + 1 : rest.length();
        return state.error(message + " (line " + line + ", column " + pos.getColumnNum() + ")\n"
                + (before + rest).replace('\t', ' ') + (to < lineEnd ? "..." : "") + "\n"
                + " ".repeat(before.codePointCount(0, before.length()))
                + "^".repeat(Math.max(1, Math.min(marked, rest.length()))));
    }

    private int offset(int line, int column) {
        return Math.min(text.length(), lineStarts[line - 1] + Math.max(column, 1) - 1);
    }

    @Override
    public String toString() {
        return text;
    }
}
