package org.stoadb.shell.print;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jline.utils.WCWidth;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.value.TextBuilder;

/** Aligned columns. It holds the rows until the last, since any may be the widest. */
final class GridPrinter implements Printer {
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    /** An underscore inside a word is no markup. */
    private static final Pattern MARKUP = Pattern.compile("[\\\\|`*\\[\\]<&~]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})");

    private final Style style;
    private final Columns columns;
    private final Frame frame;
    private final int[] widths;
    private final List<String> names;
    private final List<List<String>> rows = new ArrayList<>();

    GridPrinter(Style style, Columns columns, Frame frame) {
        this.style = style;
        this.columns = columns;
        this.frame = frame;
        this.widths = new int[columns.count()];
        this.names = measured(columns.names());
    }

    /** How many places the text takes on a terminal. */
    static int width(String text) {
        return text.codePoints()
                .map(character -> Math.max(0, WCWidth.wcwidth(character)))
                .sum();
    }

    @Override
    public void row(Batch batch, int row, TextBuilder out) {
        rows.add(measured(IntStream.range(0, columns.count())
                .mapToObj(column -> columns.textOr(style.nullText(), batch, column, row))
                .toList()));
    }

    @Override
    public void end(Consumer<String> out) {
        boolean framed = !frame.equals(Frame.COLUMN);
        rule(frame.top(), out);
        if (framed || style.headers()) {
            out.accept(line(frame.cells(), names, framed));
            rule(frame.belowHeader(), out);
        }
        rows.forEach(cells -> out.accept(line(frame.cells(), cells, false)));
        rule(frame.bottom(), out);
    }

    private List<String> measured(List<String> texts) {
        List<String> cells = texts.stream().map(this::escape).toList();
        for (int column = 0; column < widths.length; column++) {
            widths[column] = Math.max(widths[column], width(cells.get(column)));
        }
        return cells;
    }

    /** Keeps a value in its cell, and away from the terminal's controls. */
    private String escape(String text) {
        String literal = frame.equals(Frame.MARKDOWN)
                ? MARKUP.matcher(text).replaceAll("\\\\$0").replaceAll("\\R", "<br>")
                : text;
        return CONTROL.matcher(literal)
                .replaceAll(control -> Matcher.quoteReplacement(
                        switch (control.group()) {
                            case "\n" -> "\\n";
                            case "\r" -> "\\r";
                            case "\t" -> "\\t";
                            default -> "\\x%02X".formatted((int) control.group().charAt(0));
                        }));
    }

    private void rule(Frame.@Nullable Line line, Consumer<String> out) {
        if (line != null) {
            out.accept(line(line, Collections.nCopies(widths.length, ""), false));
        }
    }

    private String line(Frame.Line line, List<String> cells, boolean centred) {
        StringJoiner text = new StringJoiner(line.between(), line.left(), line.right() + "\n");
        for (int column = 0; column < widths.length; column++) {
            int room = widths[column] - width(cells.get(column));
            int before = centred ? room / 2 : 0;
            text.add(
                    line.fill().repeat(before) + cells.get(column) + line.fill().repeat(room - before));
        }
        return text.toString();
    }
}
