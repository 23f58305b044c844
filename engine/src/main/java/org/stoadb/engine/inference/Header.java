package org.stoadb.engine.inference;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.stoadb.engine.schema.Names;
import org.stoadb.type.Bytes;

/** Finds the row that names the columns among the first rows of a sheet, and makes names of it. */
public final class Header {
    private static final int MAX_TITLE_ROWS = 50;

    private final List<List<String>> rows;
    private final ValueRules rules;

    /** What a row's cells say, set beside the cells below them. */
    private enum Evidence {
        NAMES,
        DATA,
        NONE
    }

    /** The rows start with one that is not blank. */
    public Header(List<List<String>> rows, ValueRules rules) {
        this.rows = rows;
        this.rules = rules;
    }

    /** How many rows of titles and notes stand above the table. */
    public int titleRowCount() {
        int width = usualWidth();
        for (int row = 0; row < Math.min(rows.size(), MAX_TITLE_ROWS); row++) {
            List<String> cells = rows.get(row);
            boolean belowTitle = row + 1 < rows.size() && filled(rows.get(row + 1)) == 0 && cells.size() < width;
            if (filled(cells) * 2 > width && !belowTitle && !cells.get(0).startsWith("# ")) {
                return row > 0 && followsTitle(row) ? row : 0;
            }
        }
        return 0;
    }

    /** Whether a row names the columns. It does unless it looks like the rows below it. */
    public boolean isHeader(int row) {
        return evidence(row) != Evidence.DATA;
    }

    /** Names for that many columns: trimmed, never blank, and distinct whatever their case. */
    public static List<String> names(List<String> cells, int width) {
        Set<String> written = new HashSet<>();
        cells.forEach(cell -> written.add(key(cell)));
        Set<String> taken = new HashSet<>();
        Map<String, Integer> suffixes = new HashMap<>();
        List<String> names = new ArrayList<>();
        for (int column = 0; column < width; column++) {
            String cell = column < cells.size() ? cells.get(column).strip() : "";
            String stem = cell.isEmpty() ? "column" + column : cell;
            String name = stem;
            while ((!name.equals(cell) && written.contains(key(name))) || !taken.add(key(name))) {
                name = stem + "_" + suffixes.merge(key(stem), 1, Integer::sum);
            }
            names.add(name);
        }
        return names;
    }

    /** What two names share if they name the same column. */
    public static String key(String name) {
        return Names.key(name.strip());
    }

    /** The rows above might be a header with gaps, or the start of a single column, so ask for more than width. */
    private boolean followsTitle(int row) {
        List<String> first = rows.get(0);
        List<String> cells = rows.get(row);
        boolean setApart = filled(rows.get(row - 1)) == 0 || first.get(0).startsWith("#");
        boolean prose = cells.stream().skip(1).allMatch(cell -> cell.startsWith(" "));
        boolean readsAsTitle = !prose
                && filled(first) == 1
                && (cells.size() > 2 || first.get(0).strip().contains(" "));
        return switch (evidence(row)) {
            case NAMES -> filled(cells) >= usedWidth(cells) - 1;
            case NONE -> setApart || readsAsTitle;
            case DATA -> setApart && first.size() == 1;
        };
    }

    private Evidence evidence(int row) {
        List<String> cells = rows.get(row);
        List<String> likeData = new ArrayList<>();
        boolean anyWord = false;
        for (int column = 0; column < cells.size(); column++) {
            ColumnProfile cell = profile(column, row, row + 1);
            ColumnProfile below = profile(column, row + 1, rows.size());
            if (cell.isTyped() && (below.isEmpty() || cell.isLike(below))) {
                likeData.add(cells.get(column).strip());
            } else if (below.isTyped() && !Cells.isNull(Cells.trim(Bytes.of(cells.get(column))), rules)) {
                return Evidence.NAMES;
            } else {
                anyWord |= !cell.isEmpty();
            }
        }
        if (areYears(likeData)) {
            return Evidence.NAMES;
        }
        return likeData.isEmpty() || (anyWord && row + 1 == rows.size() && filled(cells) > 2 * likeData.size())
                ? Evidence.NONE
                : Evidence.DATA;
    }

    /** Whether the cells are two or more years that go up or down by small steps. */
    private static boolean areYears(List<String> cells) {
        if (cells.size() < 2 || !cells.stream().allMatch(cell -> cell.matches("(1[89]|2[01])\\d\\d"))) {
            return false;
        }
        int[] years = cells.stream().mapToInt(Integer::parseInt).toArray();
        for (int i = 1; i < years.length; i++) {
            int step = (years[i] - years[i - 1]) * Integer.signum(years[1] - years[0]);
            if (step < 1 || step > 10) {
                return false;
            }
        }
        return true;
    }

    private ColumnProfile profile(int column, int fromRow, int toRow) {
        ColumnProfile profile = new ColumnProfile(rules);
        for (List<String> cells : rows.subList(fromRow, toRow)) {
            if (column < cells.size()) {
                profile.add(Bytes.of(cells.get(column)));
            }
        }
        return profile;
    }

    /** The most columns in use in a row, among the rows of the commonest length. */
    private int usualWidth() {
        Map<Integer, Integer> rowsOfLength = new HashMap<>();
        rows.stream()
                .filter(cells -> filled(cells) > 0)
                .forEach(cells -> rowsOfLength.merge(cells.size(), 1, Integer::sum));
        int length = rowsOfLength.entrySet().stream()
                .max(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0);
        return rows.stream()
                .filter(cells -> cells.size() == length)
                .mapToInt(Header::filled)
                .max()
                .orElse(0);
    }

    /** How many cells are not blank. */
    public static int filled(List<String> cells) {
        return (int) cells.stream().filter(cell -> !cell.isBlank()).count();
    }

    /** How many cells there are up to the last one that is not blank. */
    public static int usedWidth(List<String> cells) {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isBlank()) {
            width--;
        }
        return width;
    }
}
