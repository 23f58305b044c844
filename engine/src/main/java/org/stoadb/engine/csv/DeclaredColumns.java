package org.stoadb.engine.csv;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.stoadb.engine.inference.ColumnConverter;
import org.stoadb.engine.inference.ColumnFormat;
import org.stoadb.engine.inference.ColumnProfile;
import org.stoadb.engine.inference.Header;
import org.stoadb.engine.inference.ValueRules;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;
import org.stoadb.type.Form;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

/** Matches a file's fields to columns that are already known, by name or by position. */
final class DeclaredColumns {
    private final CsvInput input;
    private final CsvOptions options;
    private final List<Field> table;
    private final QueryContext context;
    private final ValueRules rules;
    private final Sniffer sniffer;
    private final Map<String, Integer> columnsByName = new HashMap<>();

    /** A field of the file and the column of the table that it fills. */
    private record Match(int field, int column) {}

    DeclaredColumns(CsvInput input, CsvOptions options, List<Field> table, QueryContext context) {
        this.input = input;
        this.options = options;
        this.table = table;
        this.context = context;
        this.rules = options.valueRules(context.settings().timeZone());
        this.sniffer = new Sniffer(input, options, rules);
        for (int column = 0; column < table.size(); column++) {
            columnsByName.put(Header.key(table.get(column).name()), column);
        }
    }

    /** Fills the columns of a table: those that the header names, or all in order if no name matches. */
    CsvScan matchingHeader() {
        List<String> first = sniffer.firstRow();
        List<String> names = Header.names(first, Header.usedWidth(first));
        List<String> unknown = names.stream()
                .filter(name -> !columnsByName.containsKey(Header.key(name)))
                .toList();
        boolean anyKnown = IntStream.range(0, names.size())
                .anyMatch(field -> columnsByName.containsKey(Header.key(first.get(field))));
        if (Boolean.FALSE.equals(options.header)
                || !anyKnown
                || (options.skip != null && !unknown.isEmpty() && options.header == null)) {
            return byPosition(Boolean.TRUE.equals(options.header));
        } else if (!unknown.isEmpty()) {
            throw SqlState.UNKNOWN_COLUMN.error("the header of " + input.name() + " names " + quoted(unknown)
                    + ", but the table has "
                    + quoted(table.stream().map(Field::name).toList())
                    + "; mend the header, or skip it with the skip option to load by position");
        }
        return byName(names);
    }

    /** Reads the fields in order, under names that replace the file's. */
    CsvScan renaming() {
        return byPosition(options.header == null ? sniffer.looksLikeHeader() : options.header);
    }

    /** How to read a field as a given type. Throws if its values leave that open. */
    static ColumnFormat format(CsvFile file, String name, DataType type, ColumnProfile profile, boolean pointIsUsual) {
        String doubt = profile.doubt(type, pointIsUsual);
        if (doubt != null) {
            throw SqlState.INVALID_CAST.error(
                    file.input().name() + ": cannot read column \"" + name + "\" as " + type + ": " + doubt);
        }
        return profile.format(type, pointIsUsual);
    }

    private CsvScan byName(List<String> names) {
        List<Match> matches = IntStream.range(0, names.size())
                .mapToObj(field -> new Match(field, columnsByName.getOrDefault(Header.key(names.get(field)), -1)))
                .sorted(Comparator.comparingInt(Match::column))
                .toList();
        List<String> absent = new ArrayList<>(table.stream().map(Field::name).toList());
        for (int i = matches.size() - 1; i >= 0; i--) {
            absent.remove(matches.get(i).column());
        }
        List<String> remarks =
                absent.isEmpty() ? List.of() : List.of("the file lacks " + quoted(absent) + ", so defaults are used");
        return bind(sniffer.layout(true), matches, remarks);
    }

    private CsvScan byPosition(boolean hasHeader) {
        Layout layout = sniffer.layout(hasHeader);
        List<String> first = sniffer.firstRow();
        if (first.isEmpty()) {
            layout = layout.withWidth(table.size());
        } else if (layout.width() < table.size() || Header.usedWidth(first) > table.size()) {
            throw SqlState.BAD_FILE_FORMAT.error(input.name() + ", line " + sniffer.firstRowLine() + ": found "
                    + Receipt.count(first.size(), "field") + " for " + Receipt.count(table.size(), "column")
                    + " (delimiter " + layout.dialect().delimiterName()
                    + "); add a header that names them, or set delim");
        } else if (!hasHeader && options.header == null && options.skip == null && sniffer.looksLikeHeader()) {
            checkFits(first);
        }
        List<Match> matches =
                IntStream.range(0, table.size()).mapToObj(i -> new Match(i, i)).toList();
        return bind(layout, matches, first.isEmpty() ? List.of() : List.of("columns go by position"));
    }

    /** A header with other names would otherwise fail as a bad value, which hides the cause. */
    private void checkFits(List<String> first) {
        for (int column = 0; column < table.size(); column++) {
            Field field = table.get(column);
            String cell = first.get(column);
            ColumnProfile profile = new ColumnProfile(rules);
            profile.add(Bytes.of(cell));
            ColumnConverter converter = new ColumnConverter(profile.format(field.type(), true), rules);
            BytesVector cells = (BytesVector) Vector.ofValues(Form.BYTES, Bytes.of(cell));
            if (!profile.isTyped()
                    && !options.nullSpellings.contains(cell)
                    && converter.convert(cells, 1, Vector.of(field.type().form())) == 0) {
                throw SqlState.INVALID_CAST.error(input.name() + ", line " + sniffer.firstRowLine() + ": '" + cell
                        + "' neither names a column nor fits column \"" + field.name() + "\" of type " + field.type()
                        + "; if the line is a header with other names, set header or skip to load by position");
            }
        }
    }

    /** The first records mostly settle how numbers and dates are spelt. The whole file is asked only if they do not. */
    private CsvScan bind(Layout layout, List<Match> matches, List<String> moreRemarks) {
        CsvFile file = new CsvFile(input, options, rules, layout);
        List<ColumnProfile> sampled = file.profileSample();
        boolean pointIsUsualInSample = file.pointIsUsual(sampled);
        boolean settled = matches.stream()
                .allMatch(match -> sampled.get(match.field())
                                .doubt(table.get(match.column()).type(), pointIsUsualInSample)
                        == null);
        List<ColumnProfile> profiles = settled ? sampled : file.profileAll(context);
        boolean pointIsUsual = file.pointIsUsual(profiles);
        List<CsvColumn> columns = new ArrayList<>();
        for (Match match : matches) {
            Field column = table.get(match.column());
            ColumnFormat format = format(file, column.name(), column.type(), profiles.get(match.field()), pointIsUsual);
            columns.add(new CsvColumn(column.name(), match.field(), format));
        }
        List<String> remarks = new ArrayList<>(layout.remarks());
        remarks.addAll(moreRemarks);
        return new CsvScan(file, columns, remarks);
    }

    private static String quoted(List<String> names) {
        return Receipt.list(names.stream().map(name -> '"' + name + '"').toList());
    }
}
