package org.stoadb.sql.statement.change;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.schema.ColumnDefinition;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.sql.operator.Spelling;
import org.stoadb.sql.statement.StoredSql;
import org.stoadb.type.DataType;

/**
 * The values that a statement gives to some columns of a table, cast to their types.
 *
 * @param values an expression over the statement's rows for each of the columns
 */
record Assignments(TableDefinition table, List<Integer> columns, List<Expression> values) {
    /** Gives the columns the values of an input, from one of its columns on. */
    static Assignments of(TableDefinition table, List<Integer> columns, List<DataType> input, int firstValue) {
        List<Expression> values = new ArrayList<>();
        for (int column : columns) {
            int source = firstValue + values.size();
            values.add(
                    cast(new Column(source, input.get(source)), table.columns().get(column)));
        }
        return new Assignments(table, columns, values);
    }

    static Expression cast(Expression value, ColumnDefinition column) {
        return naming(column, () -> Expressions.assign(value, column.type()));
    }

    /** Adds the column's name to any complaint about its value. */
    static <T> T naming(ColumnDefinition column, Supplier<T> value) {
        try {
            return value.get();
        } catch (StoaException e) {
            boolean aboutValue = e.state().code().startsWith("22") || e.state() == SqlState.TYPE_MISMATCH;
            throw aboutValue
                    ? e.state().error("for column " + Names.quote(column.name()) + ": " + e.getMessage(), e)
                    : e;
        }
    }

    /** The positions of columns that may each be named once. */
    static List<Integer> positions(TableDefinition table, List<String> names) {
        Map<String, Integer> unused = new HashMap<>();
        table.columnNames().forEach(name -> unused.put(Names.key(name), unused.size()));
        List<Integer> positions = new ArrayList<>();
        for (String name : names) {
            Integer position = unused.remove(Names.key(name));
            if (position == null) {
                throw table.findColumn(name) >= 0
                        ? SqlState.INVALID_STATEMENT.error("column " + Names.quote(name) + " is given two values")
                        : SqlState.UNKNOWN_COLUMN.error("table " + table.name().quoted() + " has no column "
                                + Names.quote(name) + Spelling.suggestion(name, table.columnNames()));
            }
            positions.add(position);
        }
        return positions;
    }

    /** As {@link #positions}, where no names mean all the columns. */
    static List<Integer> positionsOrAll(TableDefinition table, List<String> names) {
        return names.isEmpty()
                ? IntStream.range(0, table.columns().size()).boxed().toList()
                : positions(table, names);
    }

    static void checkCount(TableDefinition table, List<Integer> columns, int valueCount) {
        if (valueCount != columns.size()) {
            throw SqlState.INVALID_STATEMENT.error(valueCount + " values were given for " + columns.size()
                    + " columns of table " + table.name().quoted() + "; list the columns that the values are for");
        }
    }

    static void checkAcceptsValues(ColumnDefinition column) {
        ColumnDefinition.Identity identity = column.identity();
        if (identity != null && identity.always()) {
            throw SqlState.INVALID_STATEMENT.error("column " + Names.quote(column.name())
                    + " is GENERATED ALWAYS and takes no value; leave it out, or INSERT with OVERRIDING SYSTEM VALUE");
        }
    }

    /** Values for all the table's columns in order, with defaults for those that have none. */
    Assignments withDefaults() {
        List<Integer> all = positionsOrAll(table, List.of());
        Map<Integer, Expression> given = new HashMap<>();
        for (int i = 0; i < columns.size(); i++) {
            given.put(columns.get(i), values.get(i));
        }
        List<Expression> whole = all.stream()
                .map(column -> given.computeIfAbsent(
                        column, key -> StoredSql.defaultOf(table.columns().get(key))))
                .toList();
        return new Assignments(table, all, whole);
    }

    /** Computes the values for each row. */
    Pipeline apply(Pipeline rows, QueryContext context) {
        return apply(rows, 0, context);
    }

    /** Computes the values for each row, and keeps the row id that it starts with. */
    Pipeline applyKeepingId(Pipeline rows, QueryContext context) {
        return apply(rows, 1, context);
    }

    private Pipeline apply(Pipeline rows, int kept, QueryContext context) {
        List<Expression> outputs = new ArrayList<>();
        IntStream.range(0, kept)
                .forEach(column -> outputs.add(new Column(column, rows.types().get(column))));
        outputs.addAll(values);
        return rows.map(outputs.stream().map(Expression::type).toList(), () -> {
            UnaryOperator<Batch> projection = Evaluator.ofAll(outputs, rows.types(), context);
            return batch -> computeAll(projection.apply(batch), kept);
        });
    }

    private Batch computeAll(Batch lazy, int kept) {
        for (int i = 0; i < columns.size(); i++) {
            int output = kept + i;
            naming(table.columns().get(columns.get(i)), () -> lazy.column(output));
        }
        return lazy;
    }
}
