package org.stoadb.engine.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The first records of a file as one dialect reads them.
 *
 * @param fault what stopped the reading, if anything did
 */
record Sample(Dialect dialect, List<Row> rows, @Nullable BadRecord fault) {
    private static final int MAX_ROWS = 128;

    /** A record, with the bytes and lines up to its end. */
    record Row(List<String> cells, int end, int linesToEnd) {}

    static Sample read(CsvInput.Head head, Dialect dialect) {
        RecordScanner scanner = new RecordScanner(dialect);
        scanner.begin(Block.of(head.text()));
        List<Row> rows = new ArrayList<>();
        try {
            while (scanner.hasNext() && rows.size() < MAX_ROWS) {
                int start = scanner.position();
                int linesBefore = scanner.lineCount();
                scanner.clear();
                int fields = scanner.next();
                if (scanner.hasNext() || head.whole()) {
                    scanner.checkEncoding(start, linesBefore);
                    int end = Math.min(scanner.position(), head.text().length);
                    rows.add(new Row(cells(scanner, fields), end, scanner.lineCount()));
                }
            }
            return new Sample(dialect, rows, null);
        } catch (BadRecord fault) {
            return new Sample(dialect, rows, fault);
        }
    }

    /** How well the delimiter fits: the most rows that it splits into the same number of fields. */
    int agreement() {
        Map<Integer, Integer> rowsOfWidth = new HashMap<>();
        int most = 0;
        for (Row row : rows) {
            if (row.cells().size() > 1) {
                most = Math.max(most, rowsOfWidth.merge(row.cells().size(), 1, Integer::sum));
            }
        }
        return most;
    }

    boolean splitsFirstRow() {
        return !rows.isEmpty() && rows.get(0).cells().size() > 1;
    }

    /** Whether a space follows each delimiter of the first row that has any, and most delimiters below it. */
    boolean isPadded() {
        int padded = 0;
        int unpadded = 0;
        for (Row row : rows) {
            boolean first = padded == 0;
            for (String cell : row.cells().subList(1, row.cells().size())) {
                padded += cell.startsWith(" ") ? 1 : 0;
                unpadded += cell.startsWith(" ") || cell.isEmpty() ? 0 : 1;
            }
            if (first && unpadded > 0) {
                return false;
            }
        }
        return padded > 4 * unpadded;
    }

    private static List<String> cells(RecordScanner scanner, int fields) {
        List<String> cells = new ArrayList<>();
        for (int field = 0; field < fields; field++) {
            int start = scanner.bounds()[2 * field];
            int end = scanner.bounds()[2 * field + 1];
            if (scanner.isQuoted(start)) {
                byte[] text = new byte[end - start];
                cells.add(new String(text, 0, scanner.unescape(start, end, text, 0), UTF_8));
            } else {
                cells.add(new String(scanner.data(), start, end - start, UTF_8));
            }
        }
        return cells;
    }
}
