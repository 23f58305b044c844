package org.stoadb.sql.validate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.Names;
import org.stoadb.error.SqlState;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.operator.Misuse;
import org.stoadb.sql.operator.OuterColumn;
import org.stoadb.sql.operator.Spelling;

/** The columns that a FROM clause, or a part of it, lets expressions name. */
final class FromColumns {
    static final FromColumns NONE = new FromColumns(List.of(), List.of());

    /** A column of a table; or one that USING made of several, the first of which that is not NULL gives its value. */
    record Column(String table, String name, RelDataType type, List<Column> merged) {
        SqlNode reference(SqlParserPos pos, boolean outer) {
            if (!merged.isEmpty()) {
                return Calls.call(
                        "coalesce",
                        pos,
                        merged.stream().map(part -> part.reference(pos, outer)).toList());
            }
            SqlIdentifier id = new SqlIdentifier(List.of(table, name), pos);
            return outer ? new OuterColumn(id, type).createCall(pos) : id;
        }

        boolean isIn(String alias) {
            return Names.same(UniqueNames.original(table), alias);
        }

        boolean isHidden() {
            return name.equals(Analyzer.ROW_ID);
        }
    }

    private final List<Column> unqualified;
    private final List<Column> qualified;
    private final Map<String, List<Column>> unqualifiedByName;
    private final Map<String, List<Column>> qualifiedByName;

    private FromColumns(List<Column> unqualified, List<Column> qualified) {
        this.unqualified = unqualified;
        this.qualified = qualified;
        this.unqualifiedByName = byName(unqualified);
        this.qualifiedByName = unqualified.equals(qualified) ? unqualifiedByName : byName(qualified);
    }

    private static Map<String, List<Column>> byName(List<Column> columns) {
        Map<String, List<Column>> byName = new HashMap<>();
        columns.forEach(column -> byName.computeIfAbsent(Names.key(column.name()), name -> new ArrayList<>(1))
                .add(column));
        return byName;
    }

    static FromColumns of(String table, RelDataType rowType) {
        List<Column> columns = rowType.getFieldList().stream()
                .map(field -> new Column(table, field.getName(), field.getType(), List.of()))
                .toList();
        return new FromColumns(columns, columns);
    }

    FromColumns and(FromColumns right) {
        return joined(right, List.of(), JoinType.INNER);
    }

    /** The columns of a join, where each pair that USING names appears once, in the left one's place. */
    FromColumns joined(FromColumns right, List<SqlIdentifier> using, JoinType type) {
        List<Column> columns = new ArrayList<>(unqualified);
        columns.addAll(right.unqualified);
        for (SqlIdentifier name : using) {
            Column first = require(name);
            Column second = right.require(name);
            columns.remove(second);
            columns.set(
                    columns.indexOf(first),
                    switch (type) {
                        case RIGHT -> second;
                        case FULL -> new Column(first.table(), first.name(), first.type(), List.of(first, second));
                        default -> first;
                    });
        }
        return new FromColumns(
                columns,
                Stream.concat(qualified.stream(), right.qualified.stream()).toList());
    }

    /** The columns of {@code *}, or of {@code table.*}. */
    List<Column> star(@Nullable String table) {
        return (table == null ? unqualified : qualified)
                .stream()
                        .filter(column -> !column.isHidden() && (table == null || column.isIn(table)))
                        .toList();
    }

    boolean has(String name) {
        return unqualifiedByName.containsKey(Names.key(name));
    }

    boolean isAmbiguous(String name) {
        return unqualifiedByName.getOrDefault(Names.key(name), List.of()).size() > 1;
    }

    Column require(SqlIdentifier name) {
        Column column = find(null, name.getSimple(), name);
        if (column == null) {
            throw unknown(name, names());
        }
        return column;
    }

    @Nullable
    Column find(@Nullable String table, String name, SqlNode place) {
        List<Column> found = (table == null ? unqualifiedByName : qualifiedByName)
                .getOrDefault(Names.key(name), List.of()).stream()
                        .filter(column -> table == null || column.isIn(table))
                        .toList();
        if (found.size() > 1) {
            throw new Misuse(
                    SqlState.AMBIGUOUS_COLUMN,
                    "column " + Names.quote(name) + " is ambiguous; put its table's name or alias before it",
                    place);
        }
        if (found.isEmpty()) {
            return Names.same(name, "rowid") ? find(table, Analyzer.ROW_ID, place) : null;
        }
        return found.get(0);
    }

    List<String> names() {
        return star(null).stream().map(Column::name).toList();
    }

    List<String> tables() {
        return qualified.stream()
                .map(Column::table)
                .distinct()
                .map(UniqueNames::original)
                .toList();
    }

    static Misuse unknown(SqlIdentifier column, Collection<String> candidates) {
        return new Misuse(
                SqlState.UNKNOWN_COLUMN,
                "there is no column " + Names.quote(String.join(".", column.names))
                        + Spelling.suggestion(Util.last(column.names), candidates),
                column);
    }
}
