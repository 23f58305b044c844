package org.stoadb.shell.print;

import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.value.TextBuilder;

/** A line of {@code name = value} for each value, and an empty line between rows. */
final class LinePrinter implements Printer {
    private static final int MIN_NAME_WIDTH = 5;

    private final Columns columns;
    private final String nullText;
    private final List<String> labels;
    private boolean first = true;

    LinePrinter(Style style, Columns columns) {
        this.columns = columns;
        this.nullText = style.nullText();
        int width = columns.names().stream().mapToInt(GridPrinter::width).reduce(MIN_NAME_WIDTH, Math::max);
        this.labels = columns.names().stream()
                .map(name -> " ".repeat(width - GridPrinter.width(name)) + name + " = ")
                .toList();
    }

    @Override
    public void row(Batch batch, int row, TextBuilder out) {
        out.append(first ? "" : "\n");
        first = false;
        for (int column = 0; column < columns.count(); column++) {
            out.append(labels.get(column))
                    .append(columns.textOr(nullText, batch, column, row))
                    .appendByte('\n');
        }
    }
}
