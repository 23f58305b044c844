package org.stoadb.engine.inference;

import org.jspecify.annotations.Nullable;
import org.stoadb.type.DataType;

/** A column's type and how its values are spelt. */
public final class ColumnFormat {
    public static final ColumnFormat TEXT = plain(DataType.VARCHAR);

    private final DataType type;

    /** Null if only numbers that read alike with either mark, or are written as in SQL, may be read. */
    final @Nullable DecimalMark decimalMark;

    /** Null if only dates that read alike in either order may be read. */
    final @Nullable DateOrder dateOrder;

    ColumnFormat(DataType type, @Nullable DecimalMark decimalMark, @Nullable DateOrder dateOrder) {
        this.type = type;
        this.decimalMark = decimalMark;
        this.dateOrder = dateOrder;
    }

    static ColumnFormat plain(DataType type) {
        return new ColumnFormat(type, null, null);
    }

    public DataType type() {
        return type;
    }

    /** The type, and whatever was decided about the spelling. */
    @Override
    public String toString() {
        return type
                + (decimalMark == DecimalMark.COMMA ? " (decimal comma)" : "")
                + (dateOrder == null ? "" : dateOrder == DateOrder.DAY_FIRST ? " (day first)" : " (month first)");
    }
}
