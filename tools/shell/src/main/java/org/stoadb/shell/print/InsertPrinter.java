package org.stoadb.shell.print;

import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.value.TextBuilder;

/** An INSERT statement for each row. */
final class InsertPrinter implements Printer {
    private final Columns columns;
    private final String opening;

    InsertPrinter(Style style, Columns columns) {
        this.columns = columns;
        this.opening =
                "INSERT INTO " + style.tableSql() + (style.headers() ? Names.quote(columns.names()) : "") + " VALUES(";
    }

    @Override
    public void row(Batch batch, int row, TextBuilder out) {
        for (int column = 0; column < columns.count(); column++) {
            out.append(column == 0 ? opening : ",").append(columns.literal(batch, column, row));
        }
        out.append(");\n");
    }
}
