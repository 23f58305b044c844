package org.stoadb.shell.print;

import java.time.ZoneId;
import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.cast.TextFormat;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;

/** A result's columns, and the text of their values. */
final class Columns {
    private final List<Field> fields;
    private final List<TextFormat> formats;
    private final ZoneId zone;
    private final TextBuilder scratch = new TextBuilder();

    Columns(List<Field> fields, ZoneId zone) {
        this.fields = fields;
        this.formats =
                fields.stream().map(field -> TextFormat.of(field.type(), zone)).toList();
        this.zone = zone;
    }

    int count() {
        return fields.size();
    }

    List<String> names() {
        return fields.stream().map(Field::name).toList();
    }

    DataType type(int column) {
        return fields.get(column).type();
    }

    /** The text of a value that is not NULL, valid until the next call. */
    Bytes text(Batch batch, int column, int row) {
        formats.get(column).append(batch.column(column), row, scratch.clear());
        return scratch.toBytes();
    }

    String textOr(String nullText, Batch batch, int column, int row) {
        return batch.column(column).isNull(row)
                ? nullText
                : text(batch, column, row).toString();
    }

    String literal(Batch batch, int column, int row) {
        return Literals.of(batch.column(column).value(row), type(column), zone);
    }
}
