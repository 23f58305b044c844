package org.stoadb.shell.print;

import java.util.List;
import java.util.stream.IntStream;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.value.TextBuilder;

/** The rows of an HTML table, without the table element. */
record HtmlPrinter(Style style, Columns columns) implements Printer {
    @Override
    public void start(TextBuilder out) {
        if (style.headers()) {
            appendRow("TH", columns.names(), out);
        }
    }

    @Override
    public void row(Batch batch, int row, TextBuilder out) {
        List<String> cells = IntStream.range(0, columns.count())
                .mapToObj(column -> columns.textOr(style.nullText(), batch, column, row))
                .toList();
        appendRow("TD", cells, out);
    }

    private static void appendRow(String tag, List<String> cells, TextBuilder out) {
        out.append("<TR>");
        for (String cell : cells) {
            String escaped = cell.replace("&", "&amp;")
                    .replace("<", "&lt;")
                    .replace(">", "&gt;")
                    .replace("\"", "&quot;")
                    .replace("'", "&#39;");
            out.append("<" + tag + ">" + escaped + "</" + tag + ">\n");
        }
        out.append("</TR>\n");
    }
}
