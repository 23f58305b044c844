package org.stoadb.engine.csv;

import java.nio.charset.Charset;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.inference.DecimalMark;
import org.stoadb.engine.inference.ValueRules;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.type.DataType;

/** What the user says about a CSV file. What is null here is found from the file. */
public final class CsvOptions {
    private static final String NAMES = "delim, quote, escape, trim, header, skip, skip_empty_rows, columns, types,"
            + " all_varchar, nullstr, default_nulls, dateformat, decimal_separator and encoding";

    @Nullable
    Integer delimiter;

    int quote = '"';
    int escape = Dialect.NONE;

    @Nullable
    Boolean trim;

    @Nullable
    Boolean header;

    @Nullable
    Long skip;

    boolean skipEmptyRows;
    Map<String, DataType> columns = Map.of();
    Map<String, DataType> types = Map.of();
    boolean allVarchar;
    List<String> nullSpellings = List.of();

    @Nullable
    Charset encoding;

    private boolean defaultNulls = true;
    private @Nullable String dateFormat;
    private @Nullable DecimalMark decimalMark;

    private CsvOptions() {}

    /**
     * Reads options that are named in any case. A value may be text or a boolean or number that prints as that text;
     * {@code nullstr} may be a list, and {@code columns} and {@code types} map names to a {@link DataType}.
     */
    public static CsvOptions parse(Map<String, ?> named) {
        CsvOptions options = new CsvOptions();
        named.forEach((name, value) -> options.set(new Option(name.toLowerCase(Locale.ROOT), value)));
        return options;
    }

    ValueRules valueRules(ZoneId zone) {
        return new ValueRules(defaultNulls, decimalMark, dateFormat, zone);
    }

    private void set(Option option) {
        switch (option.name()) {
            case "delim", "delimiter", "sep" -> delimiter = option.character();
            case "quote" -> quote = option.character();
            case "escape" -> escape = option.character();
            case "trim" -> trim = option.flag();
            case "header" -> header = option.flag();
            case "skip" -> skip = option.count();
            case "skip_empty_rows" -> skipEmptyRows = option.flag();
            case "columns" -> columns = option.types();
            case "types" -> types = option.types();
            case "all_varchar" -> allVarchar = option.flag();
            case "nullstr", "null" -> nullSpellings = option.texts();
            case "default_nulls" -> defaultNulls = option.flag();
            case "dateformat", "timestampformat" -> dateFormat = option.text();
            case "decimal_separator" -> decimalMark = option.decimalMark();
            case "encoding" -> encoding = option.charset();
            default ->
                throw SqlState.INVALID_ARGUMENT.error(
                        "there is no CSV option \"" + option.name() + "\"; the options are " + NAMES);
        }
    }

    private record Option(String name, Object value) {
        String text() {
            return value.toString();
        }

        List<String> texts() {
            List<String> texts = new ArrayList<>();
            (value instanceof List<?> list ? list : List.of(value)).forEach(item -> texts.add(String.valueOf(item)));
            return texts;
        }

        boolean flag() {
            return switch (text().toLowerCase(Locale.ROOT)) {
                case "true", "on", "1" -> true;
                case "false", "off", "0" -> false;
                default -> throw expected("true or false");
            };
        }

        long count() {
            if (!text().matches("\\d{1,18}")) {
                throw expected("a number of lines");
            }
            return Long.parseLong(text());
        }

        int character() {
            String text = text().equals("\\t") ? "\t" : text();
            if (!text.matches("[\\p{ASCII}&&[^\r\n]]?")) {
                throw expected("one ASCII character, or '' for none");
            }
            return text.isEmpty() ? Dialect.NONE : text.charAt(0);
        }

        DecimalMark decimalMark() {
            return switch (text()) {
                case "." -> DecimalMark.POINT;
                case "," -> DecimalMark.COMMA;
                default -> throw expected("'.' or ','");
            };
        }

        Charset charset() {
            try {
                return Charset.forName(text().equalsIgnoreCase("latin-1") ? "latin1" : text());
            } catch (IllegalArgumentException e) {
                throw expected("the name of a character set, such as 'windows-1252'");
            }
        }

        Map<String, DataType> types() {
            if (!(value instanceof Map<?, ?> map) || !map.values().stream().allMatch(DataType.class::isInstance)) {
                throw expected("column names with their types, such as {'zip': 'VARCHAR'}");
            }
            Map<String, DataType> types = new LinkedHashMap<>();
            map.forEach((column, type) -> types.put(String.valueOf(column), (DataType) type));
            return types;
        }

        private StoaException expected(String what) {
            return SqlState.INVALID_ARGUMENT.error(
                    "the CSV option " + name + " must be " + what + ", not '" + value + "'");
        }
    }
}
