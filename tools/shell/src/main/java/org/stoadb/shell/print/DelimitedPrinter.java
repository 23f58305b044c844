package org.stoadb.shell.print;

import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.Bytes;

/** Values with separators between them. */
final class DelimitedPrinter implements Printer {
    enum Quoting {
        NONE,
        CSV,
        SQL
    }

    private final Columns columns;
    private final Quoting quoting;
    private final boolean headers;
    private final Bytes columnSeparator;
    private final Bytes rowSeparator;
    private final Bytes nullText;

    DelimitedPrinter(Style style, Columns columns, Quoting quoting) {
        this.columns = columns;
        this.quoting = quoting;
        this.headers = style.headers();
        this.columnSeparator = Bytes.of(style.columnSeparator());
        this.rowSeparator = Bytes.of(style.rowSeparator());
        this.nullText = Bytes.of(style.nullText());
    }

    @Override
    public void start(TextBuilder out) {
        List<String> names = headers ? columns.names() : List.of();
        for (int column = 0; column < names.size(); column++) {
            String name = names.get(column);
            append(Bytes.of(quoting == Quoting.SQL ? Literals.quote(name) : name), out);
            endField(column, out);
        }
    }

    @Override
    public void row(Batch batch, int row, TextBuilder out) {
        for (int column = 0; column < columns.count(); column++) {
            if (quoting == Quoting.SQL) {
                out.append(columns.literal(batch, column, row));
            } else if (batch.column(column).isNull(row)) {
                out.append(nullText);
            } else {
                append(columns.text(batch, column, row), out);
            }
            endField(column, out);
        }
    }

    private void endField(int column, TextBuilder out) {
        out.append(column + 1 < columns.count() ? columnSeparator : rowSeparator);
    }

    private void append(Bytes text, TextBuilder out) {
        if (quoting != Quoting.CSV || !needsQuotes(text)) {
            out.append(text);
            return;
        }
        out.appendByte('"');
        int from = text.start();
        for (int at = from; at < text.end(); at++) {
            if (text.array()[at] == '"') {
                out.append(text.array(), from, at + 1);
                from = at;
            }
        }
        out.append(text.array(), from, text.end()).appendByte('"');
    }

    /** As sqlite3 decides, which quotes spaces and all that is not ASCII too. */
    private boolean needsQuotes(Bytes text) {
        int separator = columnSeparator.length() == 0 ? '"' : columnSeparator.at(0);
        for (int at = 0; at < text.length(); at++) {
            byte unit = text.at(at);
            if (unit <= ' ' || unit == '"' || unit == '\'' || unit == Byte.MAX_VALUE || unit == separator) {
                return true;
            }
        }
        return text.length() == 0 || text.equals(nullText);
    }
}
