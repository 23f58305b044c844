package org.stoadb.engine.csv;

import java.util.List;
import java.util.regex.Pattern;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.vector.BytesVector;

/** Steps through a block by batches of records of the right width, and shows their fields as columns of text. */
final class Records {
    /** Keeps the batches of a very wide file small. */
    private static final int MAX_BATCH_FIELDS = 1 << 16;

    private static final Pattern TOTAL = Pattern.compile("(?i)(grand )?(totals?|sum):? ?");

    private final RecordScanner scanner;
    private final Layout layout;
    private final int width;
    private final int maxRows;
    private final boolean skipEmptyRows;
    private final List<Bytes> nullSpellings;
    private int rowCount;
    private int linesBeforeLastRow;
    private int emptyRowCount;

    Records(Layout layout, CsvOptions options, int batchRows) {
        this.scanner = new RecordScanner(layout.dialect());
        this.layout = layout;
        this.width = layout.width();
        this.maxRows = Math.min(batchRows, Math.max(16, MAX_BATCH_FIELDS / width));
        this.skipEmptyRows = options.skipEmptyRows;
        this.nullSpellings = options.nullSpellings.stream().map(Bytes::of).toList();
    }

    void begin(Block block) {
        scanner.begin(block);
        emptyRowCount = 0;
    }

    /** Moves to the next batch, and returns false at the block's end. */
    boolean next() {
        scanner.clear();
        int start = scanner.position();
        int rows = 0;
        while (rows < maxRows && scanner.hasNext()) {
            linesBeforeLastRow = scanner.lineCount();
            int fields = scanner.next();
            int[] bounds = scanner.bounds();
            int first = 2 * rows * width;
            if ((fields == width && bounds[first] != bounds[first + 1]) || keep(rows * width, fields)) {
                rows++;
            } else {
                scanner.drop(fields);
            }
        }
        scanner.checkEncoding(start, linesBeforeLastRow);
        rowCount = rows;
        return rows > 0;
    }

    int rowCount() {
        return rowCount;
    }

    /** How many lines of the block have been passed. */
    int lineCount() {
        return scanner.lineCount();
    }

    /** How many full rows of nothing but delimiters the block has had, kept or skipped. */
    int emptyRowCount() {
        return emptyRowCount;
    }

    /** Whether the batch's last row is labelled as a spreadsheet's sum of those above it. */
    boolean endsWithTotal() {
        int first = 2 * (rowCount - 1) * width;
        int start = scanner.bounds()[first];
        int length = scanner.bounds()[first + 1] - start;
        return length <= "grand totals: ".length()
                && TOTAL.matcher(new Bytes(scanner.data(), start, length).toString())
                        .matches();
    }

    /** A fault that names the line of the batch's last row, and so is exact for batches of one row. */
    BadRecord fault(SqlState state, String problem) {
        return new BadRecord(state, linesBeforeLastRow, problem);
    }

    /**
     * Fills the target with one field of each record, borrowed where it can be. Empty fields that are not in quotes
     * are NULL, and so are the named spellings, whose number is returned.
     */
    int text(int field, BytesVector target) {
        target.resetBorrowing(scanner.data(), rowCount);
        boolean anyEmpty = slice(scanner.bounds(), 2 * field, 2 * width, target.starts(), target.lengths(), rowCount);
        for (int row = 0; anyEmpty && row < rowCount; row++) {
            if (target.length(row) == 0 && !scanner.isQuoted(target.start(row))) {
                target.setNull(row);
            }
        }
        if (scanner.anyEscape()) {
            unescape(field, target);
        }
        return nullSpellings.isEmpty() ? 0 : nullify(target);
    }

    private static boolean slice(int[] bounds, int first, int step, int[] starts, int[] lengths, int count) {
        int shortest = 0;
        for (int row = 0, index = first; row < count; row++, index += step) {
            int length = bounds[index + 1] - bounds[index];
            starts[row] = bounds[index];
            lengths[row] = length;
            shortest |= length - 1;
        }
        return shortest < 0;
    }

    /** The block stays as it is, since another thread may scan it again to place an error. So the column is copied. */
    private void unescape(int field, BytesVector target) {
        int[] bounds = scanner.bounds();
        target.reset(rowCount);
        for (int row = 0; row < rowCount; row++) {
            int start = bounds[2 * (row * width + field)];
            int end = bounds[2 * (row * width + field) + 1];
            if (scanner.isQuoted(start)) {
                int copy = target.allocate(end - start);
                target.starts()[row] = copy;
                target.lengths()[row] = scanner.unescape(start, end, target.data(), copy) - copy;
            } else if (start == end) {
                target.setNull(row);
            } else {
                target.set(row, new Bytes(scanner.data(), start, end - start));
            }
        }
    }

    private int nullify(BytesVector cells) {
        int count = 0;
        for (int row = 0; row < rowCount; row++) {
            if (cells.length(row) > 0 && nullSpellings.contains(cells.get(row))) {
                cells.setNull(row);
                count++;
            }
        }
        return count;
    }

    /** Decides about a record that has the wrong width or starts with an empty field. */
    private boolean keep(int firstSlot, int fields) {
        // An exporter writes a row of NULLs as bare delimiters, or with one column as an empty line.
        if (width > 1 && isBlank(firstSlot, fields)) {
            emptyRowCount += fields == width ? 1 : 0;
            return fields == width && !skipEmptyRows;
        } else if (fields != width) {
            throw fault(
                    SqlState.BAD_FILE_FORMAT,
                    "found " + fields + (fields == 1 ? " field" : " fields") + " where " + width
                            + " are expected (delimiter " + layout.dialect().delimiterName()
                            + "); mend the line, or set the delim or skip option");
        }
        return true;
    }

    private boolean isBlank(int firstSlot, int fields) {
        int[] bounds = scanner.bounds();
        for (int index = 2 * firstSlot; index < 2 * (firstSlot + fields); index += 2) {
            if (scanner.isQuoted(bounds[index])) {
                return false;
            }
            for (int at = bounds[index]; at < bounds[index + 1]; at++) {
                // Some old programs end a file with Ctrl-Z.
                if (!Character.isWhitespace(scanner.data()[at] & 0xFF) && scanner.data()[at] != 0x1A) {
                    return false;
                }
            }
        }
        return true;
    }
}
