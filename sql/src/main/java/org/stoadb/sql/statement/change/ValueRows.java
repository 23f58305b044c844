package org.stoadb.sql.statement.change;

import com.google.common.collect.Lists;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.Parameter;
import org.stoadb.engine.pipeline.Collector;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.engine.schema.ColumnDefinition;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.Selects;
import org.stoadb.sql.statement.StoredSql;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/**
 * The rows of {@code INSERT ... VALUES}. Each value is cast to its column's type from its own, not from one common to
 * all rows. Only values that hold a query meet the planner.
 */
final class ValueRows {
    /** The time to analyze a select list grows with the square of its length. */
    private static final int EXPRESSIONS_PER_QUERY = 200;

    /** Where a value comes from. Computed values are numbered after the parameters. */
    private interface Cell {
        Literal value(List<Literal> arguments, QueryContext context);
    }

    private final List<ColumnDefinition> columns;
    private final List<List<Cell>> rows = new ArrayList<>();
    private final List<Plan> queries = new ArrayList<>();
    private final List<DataType> parameterTypes;
    private final Map<ColumnDefinition, Expression> defaults = new HashMap<>();
    private boolean simple = true;

    ValueRows(
            TableDefinition table,
            List<Integer> positions,
            List<List<SqlNode>> nodes,
            boolean overriding,
            Binder binder) {
        this.columns = positions.stream().map(table.columns()::get).toList();
        this.parameterTypes = binder.givenTypes();
        List<SqlNode> computed = new ArrayList<>();
        for (List<SqlNode> row : nodes) {
            Assignments.checkCount(table, positions, row.size());
            List<Cell> cells = new ArrayList<>(row.size());
            for (SqlNode node : row) {
                ColumnDefinition column = columns.get(cells.size());
                if (!overriding && node.getKind() != SqlKind.DEFAULT) {
                    Assignments.checkAcceptsValues(column);
                }
                binder.expect(node, column.type());
                cells.add(cell(node, column, computed, binder));
            }
            rows.add(cells);
        }
        binder.requireOneForEachRow(computed, "VALUES");
        for (List<SqlNode> some : Lists.partition(computed, EXPRESSIONS_PER_QUERY)) {
            queries.add(binder.query(Selects.compute(some, null, null)).plan());
        }
    }

    private Cell cell(SqlNode node, ColumnDefinition column, List<SqlNode> computed, Binder binder) {
        Expression value = node.getKind() == SqlKind.DEFAULT
                ? defaults.computeIfAbsent(column, StoredSql::defaultOf)
                : binder.constant(node);
        if (value instanceof Literal literal) {
            return (arguments, context) -> literal;
        } else if (value instanceof Parameter parameter) {
            return (arguments, context) -> arguments.get(parameter.index());
        } else if (value != null) {
            simple &= !value.anyPart(Parameter.class::isInstance);
            return (arguments, context) -> new Literal(Evaluator.constant(value, context), value.type());
        }
        int index = parameterTypes.size() + computed.size();
        computed.add(node);
        simple = false;
        return (arguments, context) -> arguments.get(index);
    }

    List<DataType> types() {
        return columns.stream().map(ColumnDefinition::type).toList();
    }

    int rowCount() {
        return rows.size();
    }

    /** Whether no value holds a query, or computes with a parameter. */
    boolean areSimple() {
        return simple;
    }

    /** The rows for the run's own parameters. */
    Pipeline compute(QueryContext context) {
        List<Literal> arguments = new ArrayList<>();
        for (DataType type : parameterTypes) {
            arguments.add(new Literal(context.parameter(arguments.size()), type));
        }
        for (Plan query : queries) {
            RowBuffer row = Collector.collect(context.start(query), context, "VALUES");
            for (int i = 0; i < row.types().size(); i++) {
                arguments.add(new Literal(row.column(i).value(0), row.types().get(i)));
            }
        }
        return fill(List.of(arguments), context);
    }

    /** The rows for each list of arguments in turn. */
    Pipeline fill(List<List<Literal>> argumentRows, QueryContext context) {
        int rowCount = Math.multiplyExact(argumentRows.size(), rows.size());
        Vector[] vectors = new Vector[columns.size()];
        Arrays.setAll(
                vectors,
                column -> Assignments.naming(columns.get(column), () -> {
                    Literal[] values = new Literal[rowCount];
                    int at = 0;
                    for (List<Literal> arguments : argumentRows) {
                        for (List<Cell> row : rows) {
                            values[at++] = row.get(column).value(arguments, context);
                        }
                    }
                    return convert(values, columns.get(column).type(), context);
                }));
        return Ranges.of(new RowBuffer(types(), vectors, rowCount), context);
    }

    /** Values of other types than the column's are cast together with those of the same type. */
    private static Vector convert(Literal[] values, DataType type, QueryContext context) {
        Vector vector = Vector.of(type.form());
        vector.reset(values.length);
        Map<DataType, IntArrayList> others = new LinkedHashMap<>();
        for (int row = 0; row < values.length; row++) {
            Literal value = values[row];
            if (value.value() == null || value.type().equals(type)) {
                vector.setValue(row, value.value());
            } else {
                others.computeIfAbsent(value.type(), key -> new IntArrayList()).add(row);
            }
        }
        others.forEach((source, rowsOfType) -> {
            Evaluator cast = Evaluator.of(Expressions.assign(new Column(0, source), type), List.of(source), context);
            for (int from = 0; from < rowsOfType.size(); from += Batch.MAX_ROWS) {
                int[] some = rowsOfType
                        .subList(from, Math.min(rowsOfType.size(), from + Batch.MAX_ROWS))
                        .toIntArray();
                Object[] boxed = new Object[some.length];
                Arrays.setAll(boxed, i -> values[some[i]].value());
                Vector converted = cast.evaluate(Batch.of(some.length, Vector.ofValues(source.form(), boxed)));
                for (int i = 0; i < some.length; i++) {
                    vector.setFrom(some[i], converted, i);
                }
            }
        });
        return vector;
    }
}
