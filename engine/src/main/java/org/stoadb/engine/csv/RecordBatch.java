package org.stoadb.engine.csv;

import java.util.List;
import org.stoadb.engine.inference.ColumnConverter;
import org.stoadb.engine.value.Utf8;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

/** One thread's batch of records, whose fields it converts a column at a time. */
final class RecordBatch {

    private final Records records;
    private final List<CsvColumn> columns;
    private final List<ColumnConverter> converters;
    private final int usedWidth;
    private final int width;
    private final BytesVector cells = new BytesVector();

    /** The fields from {@code usedWidth} on belong to no column, and must be empty. */
    RecordBatch(CsvFile file, List<CsvColumn> columns, int usedWidth, int batchRows) {
        this.records = file.newRecords(batchRows);
        this.columns = columns;
        this.converters = columns.stream()
                .map(column -> new ColumnConverter(column.format(), file.rules()))
                .toList();
        this.usedWidth = usedWidth;
        this.width = file.layout().width();
    }

    Records records() {
        return records;
    }

    /** Moves to the next batch, and returns false at the block's end. */
    boolean next() {
        if (!records.next()) {
            return false;
        }
        for (int field = usedWidth; field < width; field++) {
            checkEmpty(field);
        }
        return true;
    }

    /** Fills the target with a column, and returns how many words became NULL in it. */
    long convert(int index, Vector target) {
        CsvColumn column = columns.get(index);
        DataType type = column.format().type();
        if (type.equals(DataType.VARCHAR)) {
            return records.text(column.field(), (BytesVector) target);
        }
        int named = records.text(column.field(), cells);
        int badRow = converters.get(index).convert(cells, records.rowCount(), target);
        if (badRow < records.rowCount()) {
            throw records.fault(
                    SqlState.INVALID_CAST,
                    shown(badRow) + " does not fit column \"" + column.name() + "\" of type " + column.format()
                            + remedy(type));
        }
        return named + converters.get(index).takeNullWordCount();
    }

    /** Converts all of a block, to throw its first fault. Returns its number of lines if it has none. */
    int recheck(Block block) {
        List<Vector> targets = columns.stream()
                .map(column -> Vector.of(column.format().type().form()))
                .toList();
        for (records.begin(block); next(); ) {
            for (int index = 0; index < targets.size(); index++) {
                convert(index, targets.get(index));
            }
        }
        return records.lineCount();
    }

    private void checkEmpty(int field) {
        records.text(field, cells);
        for (int row = 0; row < records.rowCount(); row++) {
            if (cells.length(row) > 0 && !cells.get(row).toString().isBlank()) {
                throw records.fault(
                        SqlState.BAD_FILE_FORMAT, shown(row) + " is in field " + (field + 1) + ", which has no column");
            }
        }
    }

    private String shown(int row) {
        return Utf8.quote(cells.get(row));
    }

    private static String remedy(DataType type) {
        return switch (type.kind()) {
            case DATE, TIMESTAMP, TIMESTAMPTZ -> "; mend it, or set dateformat or nullstr";
            case VARCHAR -> "; widen the column";
            default ->
                "; mend it, change the type, or set " + (type.kind().isNumeric() ? "decimal_separator or " : "")
                        + "nullstr";
        };
    }
}
