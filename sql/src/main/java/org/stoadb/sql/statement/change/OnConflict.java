package org.stoadb.sql.statement.change;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.util.SqlShuttle;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.schema.ColumnDefinition;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.error.SqlState;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.Selects;
import org.stoadb.sql.statement.StoredSql;
import org.stoadb.sql.statement.SuppliedRows;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;

/**
 * What an INSERT does with a row whose key is taken.
 *
 * @param keyColumns the key's columns; none for a named constraint, or for any key
 * @param set null for DO NOTHING; without columns for OR REPLACE, which sets those that the INSERT gives
 */
public record OnConflict(
        List<String> keyColumns,
        @Nullable String constraint,
        @Nullable SetClause set,
        @Nullable SqlNode where) {
    public static final OnConflict IGNORE = new OnConflict(List.of(), null, null, null);
    public static final OnConflict REPLACE = new OnConflict(List.of(), null, new SetClause(List.of(), List.of()), null);

    private static final String EXCLUDED = "excluded";
    private static final String ROW_ID = "$id";

    Insert.Destination bind(TableDefinition table, String alias, List<Integer> inserted, Binder binder) {
        List<Constraint.Key> keys = keys(table);
        if (set == null) {
            return new Upsert(table, keys, null);
        } else if (keys.stream()
                        .map(key -> table.sortedPositions(key.columns()))
                        .distinct()
                        .count()
                > 1) {
            throw SqlState.INVALID_STATEMENT.error("table " + table.name().quoted()
                    + " has several keys; say which one decides, as in ON CONFLICT (column) DO UPDATE");
        }
        SetClause clause = set.columns().isEmpty() ? replacing(table, inserted) : set;
        return new Upsert(table, keys.subList(0, 1), bindUpdate(clause, table, alias, binder));
    }

    private List<Constraint.Key> keys(TableDefinition table) {
        List<Integer> wanted = table.sortedPositions(keyColumns);
        List<Constraint.Key> keys = table.keys().stream()
                .filter(key -> constraint == null || Names.same(key.name(), constraint))
                .filter(key ->
                        wanted.isEmpty() || table.sortedPositions(key.columns()).equals(wanted))
                .toList();
        if (keys.isEmpty()) {
            String which = constraint != null
                    ? " named " + Names.quote(constraint)
                    : wanted.isEmpty() ? "" : " on " + Names.quote(keyColumns);
            throw SqlState.INVALID_STATEMENT.error("no row can conflict: table "
                    + table.name().quoted() + " has no PRIMARY KEY or UNIQUE constraint" + which);
        }
        return keys;
    }

    private static SetClause replacing(TableDefinition table, List<Integer> inserted) {
        List<ColumnDefinition> columns =
                inserted.stream().map(table.columns()::get).toList();
        return SetClause.copying(
                columns.stream()
                        .filter(column ->
                                column.identity() == null || !column.identity().always())
                        .map(ColumnDefinition::name)
                        .toList(),
                EXCLUDED);
    }

    /** Plans a query on rows that hold an existing row's id, its columns, and the columns of the row kept out. */
    private Upsert.Update bindUpdate(SetClause clause, TableDefinition table, String alias, Binder binder) {
        List<Field> fields = new ArrayList<>(List.of(new Field(ROW_ID, DataType.BIGINT)));
        fields.addAll(StoredSql.fields(table));
        table.columns().forEach(column -> fields.add(new Field(excluded(column.name()), column.type())));
        SuppliedRows pairs = new SuppliedRows(fields);
        UnaryOperator<SqlNode> rewrite = node -> requireNonNull(node.accept(new SqlShuttle() {
            @Override
            public SqlNode visit(SqlIdentifier name) {
                return name.names.size() > 1 && Names.same(name.names.get(0), EXCLUDED)
                        ? name.setName(0, alias).setName(1, excluded(name.names.get(1)))
                        : name;
            }
        }));
        List<SqlNode> items = new ArrayList<>(List.of(Selects.name(ROW_ID)));
        SetClause.Bound columns = clause.addTo(items, table, binder, rewrite);
        SqlNode from = Calls.as(binder.supply(pairs), alias);
        Plan plan = binder.query(Selects.compute(items, from, where == null ? null : rewrite.apply(where)))
                .plan();
        return new Upsert.Update(pairs, plan, columns.assignments(plan.types()));
    }

    private static String excluded(String column) {
        return EXCLUDED + "." + column;
    }
}
