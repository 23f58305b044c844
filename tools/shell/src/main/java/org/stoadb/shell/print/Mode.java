package org.stoadb.shell.print;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** A layout of results, named as in sqlite3. */
public enum Mode {
    LIST("values parted by bars"),
    CSV("comma-separated values"),
    TABS("tab-separated values"),
    JSON("an array of objects"),
    JSONL("an object on each line"),
    LINE("one value on each line"),
    COLUMN("aligned columns"),
    TABLE("a table drawn in ASCII"),
    BOX("a table drawn with lines"),
    MARKDOWN("a Markdown table"),
    HTML("the rows of an HTML table"),
    QUOTE("SQL literals"),
    INSERT("INSERT statements");

    private final String description;

    Mode(String description) {
        this.description = description;
    }

    public static Optional<Mode> named(String name) {
        return Arrays.stream(values())
                .filter(mode -> mode.name().equalsIgnoreCase(name))
                .findFirst();
    }

    public String description() {
        return description;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    Printer printer(Style style, Columns columns) {
        return switch (this) {
            case LIST, TABS -> new DelimitedPrinter(style, columns, DelimitedPrinter.Quoting.NONE);
            case CSV -> new DelimitedPrinter(style, columns, DelimitedPrinter.Quoting.CSV);
            case QUOTE -> new DelimitedPrinter(style, columns, DelimitedPrinter.Quoting.SQL);
            case JSON, JSONL -> new JsonPrinter(columns, this == JSON);
            case LINE -> new LinePrinter(style, columns);
            case COLUMN -> new GridPrinter(style, columns, Frame.COLUMN);
            case TABLE -> new GridPrinter(style, columns, Frame.TABLE);
            case BOX -> new GridPrinter(style, columns, Frame.BOX);
            case MARKDOWN -> new GridPrinter(style, columns, Frame.MARKDOWN);
            case HTML -> new HtmlPrinter(style, columns);
            case INSERT -> new InsertPrinter(style, columns);
        };
    }
}
