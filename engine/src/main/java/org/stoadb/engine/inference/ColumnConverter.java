package org.stoadb.engine.inference;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.cast.TextParser;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.type.TypeKind;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

/** Turns the cells of one column into values, and never rounds. One thread uses it. */
public final class ColumnConverter {
    private final ColumnFormat format;
    private final ValueRules rules;
    private final TextParser parser;
    private final NumberText number = new NumberText();
    private final DateText date = new DateText();
    private final @Nullable FormattedDates formattedDates;
    private long nullWordCount;

    public ColumnConverter(ColumnFormat format, ValueRules rules) {
        this.format = format;
        this.rules = rules;
        this.parser = TextParser.exact(format.type(), rules.zone());
        this.formattedDates = ColumnProfile.hasDate(format.type()) ? FormattedDates.of(rules) : null;
    }

    /** Fills the target from flat cells. Returns the first row that does not fit, or {@code count} if all do. */
    public int convert(BytesVector cells, int count, Vector target) {
        target.reset(count);
        boolean writtenAsInSql =
                format.decimalMark != DecimalMark.COMMA && format.dateOrder == null && formattedDates == null;
        for (int row = 0; row < count; row++) {
            if (writtenAsInSql) {
                row = parser.parseAll(cells, row, count, target);
            }
            if (row < count && !cells.isNull(row) && !convert(Cells.trim(cells.get(row)), target, row)) {
                return row;
            }
        }
        for (int row = 0; cells.nulls() != null && row < count; row++) {
            if (cells.isNull(row)) {
                target.setNull(row);
            }
        }
        return format.type().kind() == TypeKind.DOUBLE ? firstRoundedInteger(cells, count) : count;
    }

    /** How many cells such as NA have become NULL since the last call. */
    public long takeNullWordCount() {
        long count = nullWordCount;
        nullWordCount = 0;
        return count;
    }

    /** A fraction is expected to become the nearest double, but a long identifier must not. */
    private int firstRoundedInteger(BytesVector cells, int count) {
        for (int row = 0; row < count; row++) {
            if (cells.length(row) > NumberText.DIGITS_OF_ANY_DOUBLE
                    && number.read(Cells.trim(cells.get(row)), DecimalMark.POINT)
                    && !number.hasFraction
                    && !number.hasExponent
                    && !number.fitsDouble()) {
                return row;
            }
        }
        return count;
    }

    private boolean convert(Bytes cell, Vector target, int row) {
        DataType type = format.type();
        if (type.form() == Form.BYTES && !type.kind().isNested()) {
            return false;
        } else if (Cells.isNull(cell, rules)) {
            nullWordCount += cell.length() > 0 ? 1 : 0;
            target.setNull(row);
            return true;
        }
        Bytes plain = type.kind().isNumeric()
                ? plainNumber(cell)
                : ColumnProfile.hasDate(type) || type.kind() == TypeKind.TIME ? plainDate(cell) : null;
        return plain != null && parser.parse(plain.array(), plain.start(), plain.end(), target, row);
    }

    private @Nullable Bytes plainNumber(Bytes cell) {
        DecimalMark mark = format.decimalMark;
        boolean known = number.read(cell, mark == null ? DecimalMark.POINT : mark)
                && (mark != null || !number.grouped || number.hasFraction || number.readsAlike());
        return known ? number.toPlain() : null;
    }

    private @Nullable Bytes plainDate(Bytes cell) {
        if (formattedDates != null && formattedDates.matches(cell)) {
            return formattedDates.toPlain();
        }
        DateOrder order = format.dateOrder;
        boolean known = date.read(cell) && !(date.hasDate && date.shortYear) && (order != null || date.readsAlike());
        return known ? date.toPlain(order == null ? DateOrder.DAY_FIRST : order) : null;
    }
}
