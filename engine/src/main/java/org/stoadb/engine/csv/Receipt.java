package org.stoadb.engine.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;

/** Tells the user what one scan read, guessed and left out. Threads share it. */
final class Receipt {
    private static final int MAX_LISTED = 30;

    private final String file;
    private final boolean skipsEmptyRows;
    private final List<CsvColumn> columns;
    private final List<String> remarks;
    private final AtomicLong rowCount = new AtomicLong();
    private final AtomicLong emptyRowCount = new AtomicLong();
    private final AtomicLongArray nullWordCounts;
    private int lastMorsel;
    private boolean endsWithTotal;
    private boolean ended;

    Receipt(CsvFile file, List<CsvColumn> columns, List<String> remarks) {
        this.file = file.input().name();
        this.skipsEmptyRows = file.options().skipEmptyRows;
        this.columns = columns;
        this.remarks = remarks;
        this.nullWordCounts = new AtomicLongArray(columns.size());
    }

    void addRows(int morsel, Records batch) {
        rowCount.addAndGet(batch.rowCount());
        noteLastRow(morsel, batch.endsWithTotal());
    }

    private synchronized void noteLastRow(int morsel, boolean isTotal) {
        if (morsel >= lastMorsel) {
            lastMorsel = morsel;
            endsWithTotal = isTotal;
        }
    }

    /** Until then the counts are partial, as they stay under a LIMIT. */
    synchronized void noteEnd() {
        ended = true;
    }

    void addEmptyRows(int count) {
        emptyRowCount.addAndGet(count);
    }

    void addNullWords(int column, long count) {
        if (count > 0) {
            nullWordCounts.addAndGet(column, count);
        }
    }

    /** A line of rows and types, and an indented line for each remark. */
    synchronized String text() {
        StringJoiner lines = new StringJoiner("\n  ");
        List<String> types = columns.stream()
                .map(column -> column.name() + " " + column.format())
                .toList();
        lines.add(file + ": " + (ended ? count(rowCount.get(), "row") : "not read to its end") + "; " + list(types));
        remarks.forEach(lines::add);
        if (emptyRowCount.get() > 0) {
            String rows = count(emptyRowCount.get(), "row") + " of nothing but delimiters";
            lines.add(
                    skipsEmptyRows
                            ? "skipped " + rows
                            : "kept " + rows + "; set skip_empty_rows to leave out such rows");
        }
        if (ended && endsWithTotal) {
            lines.add("the last row is labelled as a total, and was read like the others");
        }
        List<String> nulls = new ArrayList<>();
        for (int column = 0; column < columns.size(); column++) {
            if (nullWordCounts.get(column) > 0) {
                nulls.add(count(nullWordCounts.get(column), "word") + " in \""
                        + columns.get(column).name() + '"');
            }
        }
        if (!nulls.isEmpty()) {
            lines.add("read as NULL: " + list(nulls));
        }
        return lines.toString();
    }

    static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    static String list(List<String> items) {
        String listed = String.join(", ", items.subList(0, Math.min(items.size(), MAX_LISTED)));
        return items.size() > MAX_LISTED ? listed + " and " + (items.size() - MAX_LISTED) + " more" : listed;
    }
}
