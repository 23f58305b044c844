package org.stoadb.engine.csv;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.stoadb.engine.inference.ColumnFormat;
import org.stoadb.engine.inference.ColumnProfile;
import org.stoadb.engine.inference.Header;
import org.stoadb.engine.inference.ValueRules;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;

/** Takes a scan's columns from the file itself. */
final class InferredColumns {
    private InferredColumns() {}

    static CsvScan bind(CsvInput input, CsvOptions options, QueryContext context) {
        ValueRules rules = options.valueRules(context.settings().timeZone());
        Sniffer sniffer = new Sniffer(input, options, rules);
        if (sniffer.firstRow().isEmpty()) {
            throw SqlState.BAD_FILE_FORMAT.error(input.name() + " is empty, so it has no columns");
        }
        Layout layout = sniffer.layout(Objects.requireNonNullElse(options.header, sniffer.looksLikeHeader()));
        CsvFile file = new CsvFile(input, options, rules, layout);
        List<String> names = Header.names(layout.header(), layout.width());
        Map<String, DataType> declared = declaredTypes(file, names);
        List<ColumnProfile> profiles = file.profileAll(context);
        boolean pointIsUsual = file.pointIsUsual(profiles);

        List<CsvColumn> columns = new ArrayList<>();
        List<String> remarks = new ArrayList<>(layout.remarks());
        for (int field = 0, width = usedWidth(layout, profiles); field < width; field++) {
            String name = names.get(field);
            ColumnProfile profile = profiles.get(field);
            DataType type = declared.getOrDefault(Header.key(name), options.allVarchar ? DataType.VARCHAR : null);
            ColumnFormat format;
            if (type != null) {
                format = DeclaredColumns.format(file, name, type, profile, pointIsUsual);
            } else {
                ColumnProfile.Verdict verdict = profile.infer(pointIsUsual);
                format = verdict.format();
                if (verdict.remark() != null) {
                    remarks.add("column \"" + name + "\" stays text: " + verdict.remark());
                }
            }
            columns.add(new CsvColumn(name, field, format));
        }
        return new CsvScan(file, columns, remarks);
    }

    /** Leaves out the nameless, empty fields that a delimiter at the end of each line makes. */
    private static int usedWidth(Layout layout, List<ColumnProfile> profiles) {
        int named = layout.header().isEmpty() ? layout.width() : Math.max(1, Header.usedWidth(layout.header()));
        int width = layout.width();
        while (width > named && profiles.get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    private static Map<String, DataType> declaredTypes(CsvFile file, List<String> names) {
        List<String> keys = names.stream().map(Header::key).toList();
        Map<String, DataType> declared = new HashMap<>();
        file.options().types.forEach((name, type) -> {
            if (!keys.contains(Header.key(name))) {
                throw SqlState.UNKNOWN_COLUMN.error("the types option names \"" + name + "\", but "
                        + file.input().name() + " has the columns " + Receipt.list(names));
            }
            declared.put(Header.key(name), type);
        });
        return declared;
    }
}
