package org.stoadb.engine.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.stoadb.engine.inference.Header;
import org.stoadb.engine.inference.ValueRules;
import org.stoadb.error.SqlState;

/** Finds a file's dialect and the start of its table from the first lines. */
final class Sniffer {
    /** Among equals the first wins: commas inside values are commoner than the others. */
    private static final String DELIMITERS = "\t;|,";

    /** The line with which a file tells a spreadsheet its delimiter. */
    private static final Pattern SEP_LINE =
            Pattern.compile("\"?sep=([\\p{Punct}\t])\"?[\r\n]", Pattern.CASE_INSENSITIVE);

    private final String file;
    private final CsvOptions options;
    private final long skippedLines;
    private final Sample sample;
    private final List<List<String>> rows;
    private final int firstBlankRow;
    private final int firstTitleRow;
    private final int firstRow;
    private final boolean looksLikeHeader;

    Sniffer(CsvInput input, CsvOptions options, ValueRules rules) {
        this.file = input.name();
        this.options = options;
        this.skippedLines = Objects.requireNonNullElse(options.skip, 0L);
        CsvInput.Head head = input.head();
        Matcher sepLine = SEP_LINE.matcher(new String(head.text(), 0, Math.min(8, head.text().length), ISO_8859_1));
        boolean hasSepLine = sepLine.lookingAt();
        Integer named = options.delimiter == null && hasSepLine
                ? Integer.valueOf(sepLine.group(1).charAt(0))
                : options.delimiter;
        Sample best = named == null ? bestSample(head) : read(head, named);
        int start = hasSepLine ? 1 : 0;
        int blankRows = countBlankRows(best, start);
        Header header = new Header(cellsFrom(best, start + blankRows), rules);
        int titleRows = options.skip != null || Boolean.FALSE.equals(options.header) ? 0 : header.titleRowCount();
        int first = start + blankRows + titleRows;
        boolean oneColumn = best.rows().isEmpty()
                || best.rows()
                                .get(Math.min(first, best.rows().size() - 1))
                                .cells()
                                .size()
                        == 1;
        this.sample = oneColumn && named == null ? read(head, Dialect.NONE) : best;
        this.rows = cellsFrom(sample, 0);
        this.firstBlankRow = start;
        this.firstTitleRow = start + blankRows;
        this.firstRow = oneColumn && titleRows == 0 && Boolean.FALSE.equals(options.header) ? start : first;
        this.looksLikeHeader =
                firstRow < rows.size() && new Header(rows.subList(firstRow, rows.size()), rules).isHeader(0);
        checkFirstRow();
    }

    /** The first row of the table, which is empty if the file is. */
    List<String> firstRow() {
        return firstRow < rows.size() ? rows.get(firstRow) : List.of();
    }

    long firstRowLine() {
        return lineOf(firstRow);
    }

    boolean looksLikeHeader() {
        return looksLikeHeader;
    }

    Layout layout(boolean hasHeader) {
        // With neither a header nor a title, empty rows at the top are records like those further down.
        boolean startsWithData = !hasHeader && firstRow <= firstTitleRow;
        int dataRow = Math.min(rows.size(), startsWithData ? firstBlankRow : firstRow + (hasHeader ? 1 : 0));
        List<List<String>> data = rows.subList(dataRow, rows.size()).stream()
                .filter(cells -> Header.filled(cells) > 0)
                .toList();
        int dataStart = dataRow == 0 ? 0 : sample.rows().get(dataRow - 1).end();
        int sampleEnd = rows.isEmpty() ? 0 : sample.rows().get(rows.size() - 1).end();
        return new Layout(
                sample.dialect(),
                Math.max(1, width(data)),
                hasHeader ? firstRow() : List.of(),
                dataStart,
                lineOf(dataRow),
                data,
                Math.max(1, (sampleEnd - dataStart) / Math.max(1, data.size())),
                remarks(hasHeader));
    }

    /** The first row's, unless every record has one more or fewer delimiters at its end. */
    private int width(List<List<String>> data) {
        int named = Header.usedWidth(firstRow());
        int width = data.isEmpty() ? 0 : data.get(0).size();
        boolean agreed = !data.isEmpty()
                && width >= named
                && data.stream().allMatch(cells -> cells.size() == width && Header.usedWidth(cells) <= named);
        return agreed ? width : firstRow().size();
    }

    private List<String> remarks(boolean hasHeader) {
        List<String> remarks = new ArrayList<>();
        if (skippedLines > 0 || firstRow > firstTitleRow) {
            remarks.add("skipped " + Receipt.count(lineOf(firstRow) - 1, "line") + " above the table");
        }
        if (!hasHeader && options.header == null && firstRow < rows.size()) {
            remarks.add("read line " + lineOf(firstRow) + " as data; set header if it names the columns");
        }
        if (sample.dialect().padded() && options.trim == null) {
            remarks.add("dropped the spaces around fields; set trim to false to keep them");
        }
        return remarks;
    }

    private long lineOf(int row) {
        return skippedLines + 1 + (row == 0 ? 0 : sample.rows().get(row - 1).linesToEnd());
    }

    private void checkFirstRow() {
        if (firstRow >= rows.size() && sample.fault() != null) {
            throw sample.fault().in(file, skippedLines + 1);
        } else if (looksLikeHeader && firstRow().stream().anyMatch(cell -> cell.contains("\0"))) {
            throw SqlState.BAD_FILE_FORMAT.error(file + " is not UTF-8 text: line " + lineOf(firstRow)
                    + " holds a NUL byte; if it is text, set the encoding option, such as 'UTF-16LE'");
        }
    }

    private Sample bestSample(CsvInput.Head head) {
        Comparator<Sample> fit = Comparator.comparingInt(Sample::agreement).thenComparing(Sample::splitsFirstRow);
        Sample best = read(head, DELIMITERS.charAt(0));
        for (int i = 1; i < DELIMITERS.length(); i++) {
            Sample other = read(head, DELIMITERS.charAt(i));
            // If none finds a row, all have met a fault, and the last is that of the commonest delimiter.
            best = fit.compare(other, best) > 0 || best.rows().isEmpty() ? other : best;
        }
        return best;
    }

    private Sample read(CsvInput.Head head, int delimiter) {
        int escape = options.escape == options.quote ? Dialect.NONE : options.escape;
        Sample read =
                Sample.read(head, new Dialect(delimiter, options.quote, escape, Boolean.TRUE.equals(options.trim)));
        return options.trim == null && read.isPadded()
                ? Sample.read(head, new Dialect(delimiter, options.quote, escape, true))
                : read;
    }

    private static int countBlankRows(Sample sample, int from) {
        return (int) cellsFrom(sample, from).stream()
                .takeWhile(cells -> Header.filled(cells) == 0)
                .count();
    }

    private static List<List<String>> cellsFrom(Sample sample, int row) {
        return sample.rows().stream().skip(row).map(Sample.Row::cells).toList();
    }
}
