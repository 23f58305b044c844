package org.stoadb.shell.print;

import org.jspecify.annotations.Nullable;

/** The lines that are drawn around aligned cells. */
record Frame(
        @Nullable Line top,
        Line cells,
        Line belowHeader,
        @Nullable Line bottom) {
    static final Frame COLUMN = new Frame(null, new Line("", "  ", "", " "), new Line("", "  ", "", "-"), null);
    static final Frame MARKDOWN = new Frame(null, Line.BARS, new Line("|-", "-|-", "-|", "-"), null);
    static final Frame TABLE = new Frame(Line.CROSSES, Line.BARS, Line.CROSSES, Line.CROSSES);
    static final Frame BOX = new Frame(
            new Line("┌─", "─┬─", "─┐", "─"),
            new Line("│ ", " │ ", " │", " "),
            new Line("├─", "─┼─", "─┤", "─"),
            new Line("└─", "─┴─", "─┘", "─"));

    record Line(String left, String between, String right, String fill) {
        static final Line BARS = new Line("| ", " | ", " |", " ");
        static final Line CROSSES = new Line("+-", "-+-", "-+", "-");
    }
}
