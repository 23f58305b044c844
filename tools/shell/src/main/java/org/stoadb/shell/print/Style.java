package org.stoadb.shell.print;

import java.time.ZoneId;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.sql.Result;
import org.stoadb.type.Bytes;

/** How results are printed. */
public final class Style {
    private static final int FLUSH_BYTES = 1 << 16;

    private Mode mode = Mode.LIST;
    private @Nullable Boolean headers;
    private @Nullable String columnSeparator;
    private @Nullable String rowSeparator;
    private String nullText = "";
    private String tableSql = "\"table\"";

    /** Prints a result as it streams, in pieces that are valid only during the call. No rows print nothing. */
    public void print(Result result, ZoneId zone, Consumer<Bytes> destination) {
        Batch batch = result.next();
        if (batch == null) {
            return;
        }
        Printer printer = mode.printer(this, new Columns(result.columns(), zone));
        TextBuilder out = new TextBuilder();
        printer.start(out);
        for (; batch != null; batch = result.next()) {
            for (int row = 0; row < batch.rowCount(); row++) {
                printer.row(batch, row, out);
                if (out.length() >= FLUSH_BYTES) {
                    destination.accept(out.toBytes());
                    out.clear();
                }
            }
        }
        destination.accept(out.toBytes());
        printer.end(line -> destination.accept(Bytes.of(line)));
    }

    public Mode mode() {
        return mode;
    }

    /** Also brings back the mode's own separators. */
    public void setMode(Mode mode) {
        this.mode = mode;
        columnSeparator = null;
        rowSeparator = null;
    }

    public void setHeaders(boolean on) {
        headers = on;
    }

    public Optional<String> chosenSeparator() {
        return Optional.ofNullable(columnSeparator);
    }

    public void setColumnSeparator(String text) {
        columnSeparator = text;
    }

    public void setRowSeparator(String text) {
        rowSeparator = text;
    }

    public void setNullText(String text) {
        nullText = text;
    }

    /** Names the table of INSERT statements, as SQL writes it. */
    public void setTableSql(String name) {
        tableSql = name;
    }

    boolean headers() {
        return headers == null ? mode == Mode.COLUMN : headers;
    }

    String columnSeparator() {
        return chosenSeparator().orElse(mode == Mode.LIST ? "|" : mode == Mode.TABS ? "\t" : ",");
    }

    String rowSeparator() {
        return rowSeparator != null ? rowSeparator : mode == Mode.CSV ? "\r\n" : "\n";
    }

    String nullText() {
        return nullText;
    }

    String tableSql() {
        return tableSql;
    }
}
