package org.stoadb.engine.inference;

import org.jspecify.annotations.Nullable;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;
import org.stoadb.vector.BytesVector;

/** What the cells of a column have in common, from which its format follows. Each thread fills its own. */
public final class ColumnProfile {
    /** Text is examined this far, to tell a column of words from one of numbers that a few words spoil. */
    private static final int TEXT_CELLS_EXAMINED = 1000;

    private static final int CELLS_BEFORE_REMEMBERING = 256;
    private static final int MAX_EXAMPLE_CHARACTERS = 40;

    private final ValueRules rules;
    private final NumberText number = new NumberText();
    private final DateText date = new DateText();
    private final NumberProfile withPoint = new NumberProfile();
    private final NumberProfile withComma = new NumberProfile();
    private final DateProfile dates = new DateProfile();
    private final @Nullable FormattedDates formattedDates;
    private @Nullable KnownCells known;
    private boolean markMatters;
    private long numberCount;
    private long dateCount;
    private long formattedDateCount;
    private long booleanCount;
    private long wordCount;
    private long nullWordCount;
    private @Nullable String firstWord;

    /**
     * A decision about a column.
     *
     * @param remark why it stays text, if the user would want to know
     */
    public record Verdict(ColumnFormat format, @Nullable String remark) {}

    public ColumnProfile(ValueRules rules) {
        this.rules = rules;
        this.formattedDates = FormattedDates.of(rules);
        if (rules.decimalMark() != null) {
            (rules.decimalMark() == DecimalMark.POINT ? withComma : withPoint).ruleOut();
        }
    }

    /** Whether more cells could change nothing. */
    public boolean isSurelyText() {
        return wordCount > 0 && valueCount() >= TEXT_CELLS_EXAMINED;
    }

    /** Adds flat cells. */
    public void add(BytesVector cells, int count) {
        for (int row = 0; row < count && !isSurelyText(); row++) {
            row = passKnown(cells, row, count);
            if (row < count && !cells.isNull(row)) {
                addAndLearn(cells.get(row));
            }
        }
    }

    public void add(Bytes paddedCell) {
        Bytes cell = Cells.trim(paddedCell);
        if (Cells.isNull(cell, rules)) {
            nullWordCount += cell.length() > 0 ? 1 : 0;
        } else if (formattedDates != null && formattedDates.matches(cell)) {
            formattedDateCount++;
            addUnformatted(cell);
        } else {
            addUnformatted(cell);
        }
    }

    public void add(ColumnProfile other) {
        withPoint.add(other.withPoint);
        withComma.add(other.withComma);
        dates.add(other.dates);
        markMatters |= other.markMatters;
        numberCount += other.numberCount;
        dateCount += other.dateCount;
        formattedDateCount += other.formattedDateCount;
        booleanCount += other.booleanCount;
        wordCount += other.wordCount;
        nullWordCount += other.nullWordCount;
        firstWord = firstWord == null ? other.firstWord : firstWord;
    }

    /** Whether every cell was blank. */
    public boolean isEmpty() {
        return valueCount() + nullWordCount == 0;
    }

    /** The mark that the numbers prove, or null if they prove none. */
    public @Nullable DecimalMark provenMark() {
        if (numberCount < valueCount() / 2 || withPoint.isPossible() == withComma.isPossible()) {
            return null;
        }
        return withPoint.isPossible() ? DecimalMark.POINT : DecimalMark.COMMA;
    }

    /**
     * The format that keeps every cell seen.
     *
     * @param pointIsUsual whether 1.250 is to be read as in SQL when the column does not say otherwise
     */
    public Verdict infer(boolean pointIsUsual) {
        long values = valueCount();
        if (values == 0) {
            return new Verdict(ColumnFormat.TEXT, null);
        } else if (formattedDates != null && formattedDateCount == values) {
            return new Verdict(ColumnFormat.plain(formattedDates.type()), null);
        } else if (booleanCount == values) {
            return new Verdict(ColumnFormat.plain(DataType.BOOLEAN), null);
        } else if (numberCount < values && dateCount < values) {
            boolean spoilt = firstWord != null && wordCount <= values / 2;
            return new Verdict(ColumnFormat.TEXT, spoilt ? "it holds '" + firstWord + "'" : null);
        }
        DataType type = dateCount == values
                ? dates.type()
                : (mark(pointIsUsual) == DecimalMark.COMMA ? withComma : withPoint).type();
        String doubt = doubt(dateCount == values ? DataType.DATE : DataType.DOUBLE, pointIsUsual);
        return new Verdict(type == null || doubt != null ? ColumnFormat.TEXT : format(type, pointIsUsual), doubt);
    }

    /** How to read the cells seen as a given type. */
    public ColumnFormat format(DataType type, boolean pointIsUsual) {
        return new ColumnFormat(
                type, type.kind().isNumeric() ? mark(pointIsUsual) : null, hasDate(type) ? dates.order() : null);
    }

    /** Why the cells seen do not say what they mean as a given type, or null if they do. */
    public @Nullable String doubt(DataType type, boolean pointIsUsual) {
        if (type.kind().isNumeric() && markMatters && mark(pointIsUsual) == null) {
            return "its decimal mark is ambiguous; set decimal_separator to '.' or ','";
        } else if (hasDate(type) && dates.isAmbiguous() && formattedDateCount < dateCount) {
            return "its dates are ambiguous; set dateformat, such as '%d/%m/%Y' or '%m/%d/%y'";
        }
        return null;
    }

    /** Whether there are values, and most are numbers, dates or booleans. */
    public boolean isTyped() {
        return wordCount * 2 < valueCount();
    }

    /** Whether the other's commonest kind of value is the commonest here too. */
    boolean isLike(ColumnProfile other) {
        return commonestKind() == other.commonestKind();
    }

    static boolean hasDate(DataType type) {
        return type.kind() == TypeKind.DATE || type.kind() == TypeKind.TIMESTAMP || type.kind() == TypeKind.TIMESTAMPTZ;
    }

    private TypeKind commonestKind() {
        if (!isTyped()) {
            return TypeKind.VARCHAR;
        }
        return numberCount >= Math.max(dateCount, booleanCount)
                ? TypeKind.DOUBLE
                : dateCount >= booleanCount ? TypeKind.DATE : TypeKind.BOOLEAN;
    }

    private @Nullable DecimalMark mark(boolean pointIsUsual) {
        if (withPoint.isPossible() != withComma.isPossible()) {
            return withPoint.isPossible() ? DecimalMark.POINT : DecimalMark.COMMA;
        }
        return markMatters && pointIsUsual && withPoint.isPossible() && !withPoint.anyGrouped()
                ? DecimalMark.POINT
                : null;
    }

    private long valueCount() {
        return numberCount + dateCount + booleanCount + wordCount;
    }

    /** Counts the cells that teach nothing new, and returns the first that may. */
    private int passKnown(BytesVector cells, int from, int count) {
        KnownCells seen = known;
        if (seen == null) {
            return from;
        }
        byte[] text = cells.data();
        int[] starts = cells.starts();
        int[] lengths = cells.lengths();
        int row = from;
        while (row < count && seen.find(text, starts[row], lengths[row], false)) {
            row++;
        }
        numberCount += seen.byShape() ? row - from : 0;
        dateCount += seen.byShape() ? 0 : row - from;
        return row;
    }

    private void addAndLearn(Bytes cell) {
        long numbers = numberCount;
        long datesSeen = dateCount;
        add(cell);
        if (known != null && (known.byShape() ? numberCount > numbers : dateCount > datesSeen)) {
            known.find(cell.array(), cell.start(), cell.length(), true);
        } else if (known == null && formattedDates == null && numberCount + dateCount >= CELLS_BEFORE_REMEMBERING) {
            known = new KnownCells(numberCount > dateCount);
        }
    }

    /** No cell is both a number and a date, so the kind met more often is tried first. */
    private void addUnformatted(Bytes cell) {
        if (dateCount > numberCount ? addDate(cell) || addNumber(cell) : addNumber(cell) || addDate(cell)) {
            return;
        }
        if (Cells.isBoolean(cell)) {
            booleanCount++;
        } else if (wordCount++ == 0 && cell.length() <= MAX_EXAMPLE_CHARACTERS) {
            firstWord = cell.toString();
        }
    }

    private boolean addDate(Bytes cell) {
        boolean isDate = date.read(cell) && dates.add(date);
        dateCount += isDate ? 1 : 0;
        return isDate;
    }

    private boolean addNumber(Bytes cell) {
        boolean readsWithPoint = rules.decimalMark() != DecimalMark.COMMA && number.read(cell, DecimalMark.POINT);
        if (readsWithPoint) {
            withPoint.add(number);
        }
        boolean alike = readsWithPoint && number.readsAlike();
        boolean readsWithComma = alike
                || ((!readsWithPoint || withComma.isPossible())
                        && rules.decimalMark() != DecimalMark.POINT
                        && number.read(cell, DecimalMark.COMMA));
        if (!readsWithPoint && !readsWithComma) {
            return false;
        }
        if (readsWithComma) {
            withComma.add(number);
        } else {
            withComma.ruleOut();
        }
        if (!readsWithPoint) {
            withPoint.ruleOut();
        }
        markMatters |= !alike;
        numberCount++;
        return true;
    }
}
