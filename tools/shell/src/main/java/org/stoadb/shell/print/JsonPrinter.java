package org.stoadb.shell.print;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.List;
import java.util.function.Consumer;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.Bytes;
import org.stoadb.type.TypeKind;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Vector;

/** An object for each row. What JSON has no form for, such as a date or NaN, is a string. */
final class JsonPrinter implements Printer {
    private final Columns columns;
    private final boolean inArray;
    private final List<Bytes> names;
    private boolean first = true;

    JsonPrinter(Columns columns, boolean inArray) {
        this.columns = columns;
        this.inArray = inArray;
        this.names = columns.names().stream().map(JsonPrinter::escape).toList();
    }

    @Override
    public void row(Batch batch, int row, TextBuilder out) {
        out.append(inArray ? (first ? "[" : ",\n") : (first ? "" : "\n"));
        first = false;
        for (int column = 0; column < columns.count(); column++) {
            out.appendByte(column == 0 ? '{' : ',').appendByte('"').append(names.get(column));
            out.appendByte('"').appendByte(':');
            appendValue(batch, column, row, out);
        }
        out.appendByte('}');
    }

    @Override
    public void end(Consumer<String> out) {
        out.accept(inArray ? "]\n" : "\n");
    }

    private void appendValue(Batch batch, int column, int row, TextBuilder out) {
        Vector values = batch.column(column);
        TypeKind kind = columns.type(column).kind();
        if (values.isNull(row)) {
            out.append("null");
        } else if (values instanceof DoubleVector doubles
                ? Double.isFinite(doubles.values()[row])
                : kind.isNumeric() || kind == TypeKind.BOOLEAN) {
            out.append(columns.text(batch, column, row));
        } else {
            out.appendByte('"')
                    .append(escape(columns.text(batch, column, row).toString()))
                    .appendByte('"');
        }
    }

    private static Bytes escape(String text) {
        return Bytes.of(JsonStringEncoder.getInstance().quoteAsUTF8(text));
    }
}
