package org.stoadb.tests.generator.grammar;

import static org.stoadb.tests.generator.grammar.Dice.form;
import static org.stoadb.type.DataType.BIGINT;
import static org.stoadb.type.DataType.INTEGER;
import static org.stoadb.type.DataType.VARCHAR;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.stoadb.type.DataType;

/** The tables that exist, and the statements that make and fill the first ones. */
final class Schema {
    static final Table PARENT = new Table("parent", columns(List.of(INTEGER, INTEGER, VARCHAR)), 12, true);
    static final Table CHILD = new Table("child", columns(List.of(INTEGER, INTEGER, INTEGER)), 12, true);

    private static final int MOST_ROWS = Integer.getInteger("generator.rows", 5_000);

    private final Generator generator;
    private final Dice dice;
    private final Map<String, Table> tables = new LinkedHashMap<>();
    private final Map<String, Table> views = new LinkedHashMap<>();
    private final Table specimens;
    private int names;

    Schema(Generator generator, Dice dice) {
        this.generator = generator;
        this.dice = dice;
        List<DataType> types = Scope.concat(List.of(INTEGER), Scope.concat(Types.ALL, Types.EVERYDAY));
        this.specimens = new Table("specimens", columns(types), 24, false);
    }

    /** A table with every type, which never changes. */
    Table specimens() {
        return specimens;
    }

    List<Table> tables() {
        return List.copyOf(tables.values());
    }

    List<Table> views() {
        return List.copyOf(views.values());
    }

    List<Table> readable() {
        return Scope.concat(tables(), views());
    }

    void put(Table table) {
        tables.put(table.name(), table);
    }

    void putView(Table view) {
        views.put(view.name(), view);
    }

    void remove(Table table) {
        tables.remove(table.name());
        views.remove(table.name());
    }

    String newName(String prefix) {
        return prefix + names++;
    }

    void plan() {
        generator.plan(() -> Trial.definition("CREATE SCHEMA other", () -> {}));
        generator.plan(() -> Trial.definition("CREATE TABLE specimens (" + declarations(specimens) + ")", () -> {}));
        generator.plan(() -> fill(specimens, true));
        planFamily();
        planTable(dice.between(8, 30));
        planTable(dice.between(8, 30));
        planTable(dice.oneOf(List.of(0, 1, 3, 6)));
        planTable(dice.oneOf(List.of(40, 300, 300, 1100, MOST_ROWS / 2, MOST_ROWS)));
    }

    void planTable(int rows) {
        List<DataType> types = Scope.concat(
                List.of(dice.oneIn(3) ? BIGINT : INTEGER, INTEGER), dice.several(2, 6, () -> Types.any(dice)));
        Table table = new Table(newName(dice.oneIn(6) ? "other.t" : "t"), columns(types), rows, dice.oneIn(2));
        generator.plan(() -> create(table));
        if (rows > 0) {
            generator.plan(() -> fill(table, dice.oneIn(3)));
        }
    }

    private void planFamily() {
        generator.plan(() -> Trial.definition(
                "CREATE TABLE parent (id INTEGER PRIMARY KEY, a1 INTEGER UNIQUE, a2 VARCHAR NOT NULL DEFAULT 'none')",
                () -> {}));
        generator.plan(() -> Trial.definition(
                "CREATE TABLE child (id INTEGER PRIMARY KEY, a1 INTEGER REFERENCES parent (id),"
                        + " a2 INTEGER CHECK (a2 <> 3), UNIQUE (a1, a2))",
                () -> {}));
        generator.plan(() -> Trial.change("INSERT INTO parent (id, a1) SELECT i, i * 2 FROM range(8) r(i)", PARENT));
        generator.plan(() -> Trial.change("INSERT INTO child SELECT i, i % 3, i + 4 FROM range(4) r(i)", CHILD));
    }

    private static List<Term> columns(List<DataType> types) {
        return IntStream.range(0, types.size())
                .mapToObj(i -> new Term(i == 0 ? "id" : "a" + i, types.get(i)))
                .toList();
    }

    private static String declarations(Table table) {
        return Term.commaList(table.columns().stream()
                .map(column -> column + " " + column.type())
                .toList());
    }

    private Trial create(Table table) {
        List<String> elements = new ArrayList<>();
        for (Term column : table.columns()) {
            elements.add(column + " " + column.type()
                    + dice.sometimes(
                            5, "constraint", "DEFAULT", () -> "DEFAULT " + generator.literals.of(column.type())));
        }
        if (dice.oneIn(4)) {
            elements.add(dice.word("constraint", "CHECK") + " (id % 11 <> -3)");
        }
        if (table.keyed()) {
            elements.add(dice.word("constraint", "PRIMARY KEY") + " (id)");
        }
        String temporary = table.name().contains(".") ? "" : dice.sometimes(6, "definition", "TEMP", () -> "TEMP");
        return Trial.definition(
                "CREATE" + temporary + " TABLE " + table + " (" + Term.commaList(elements) + ")", () -> put(table));
    }

    private Trial fill(Table table, boolean extreme) {
        return Trial.change(
                "INSERT INTO " + table
                        + (table.rows() > 30 ? computedRows(table, extreme) : writtenRows(table, extreme)),
                table);
    }

    private String writtenRows(Table table, boolean extreme) {
        List<String> rows = new ArrayList<>();
        for (int id = 0; id < table.rows(); id++) {
            List<Term> values = table.columns().stream()
                    .skip(1)
                    .map(column -> generator.literals.orNull(column.type(), extreme))
                    .toList();
            rows.add("(" + id + ", " + Term.commaList(values) + ")");
        }
        return " VALUES " + Term.commaList(rows);
    }

    private String computedRows(Table table, boolean extreme) {
        String id = dice.among(
                "data",
                form("dense keys", 2, () -> "i"),
                form(
                        "sparse keys",
                        1,
                        () -> table.columns().get(0).type().equals(BIGINT)
                                ? "i * i * 1000003"
                                : "i * 9973 + i * i % 9973"),
                form("shuffled keys", 1, () -> "i * 7919 % " + table.rows()));
        List<String> values = table.columns().stream()
                .skip(1)
                .map(column -> computedValues(column.type(), table.rows(), extreme))
                .toList();
        return " SELECT " + id + ", " + Term.commaList(values) + " FROM range(" + table.rows() + ") r(i)";
    }

    private String computedValues(DataType type, long rows, boolean extreme) {
        int count = dice.between(2, 12);
        String pool = "[" + dice.commaList(count, count, () -> generator.literals.orNull(type, extreme)) + "]";
        boolean wide = type.kind().isNumeric() && !type.equals(DataType.TINYINT);
        return dice.among(
                "data",
                form("few values", 4, () -> pool + "[1 + i * i % 101 % " + count + "]"),
                form("runs", 2, () -> pool + "[1 + i * " + count + " / " + rows + "]"),
                form("constant", 1, () -> pool + "[1]"),
                form("sorted", 3, () -> "i / " + dice.between(1, 9)).onlyIf(wide),
                form("scattered", 2, () -> "nullif(i * 7919 % 1013, 5) - 20").onlyIf(wide),
                form("many texts", 3, () -> pool + "[1 + i % " + count + "] || (i % " + dice.oneOf("50", "9999") + ")")
                        .onlyIf(type.equals(VARCHAR)));
    }
}
