package org.stoadb.sql.statement.change;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.schema.ColumnDefinition;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.Selects;
import org.stoadb.sql.statement.StoredSql;
import org.stoadb.type.DataType;

/** Columns with an expression or DEFAULT for each, as in SET, or in the INSERT of a MERGE. */
public record SetClause(List<String> columns, List<SqlNode> values) {
    /** Which columns get which values, once the query that computes them is planned. */
    record Bound(TableDefinition table, List<Integer> computed, List<Integer> defaulted, int firstValue) {
        Assignments assignments(List<DataType> queryTypes) {
            List<Integer> columns = new ArrayList<>(computed);
            List<Expression> values = new ArrayList<>(
                    Assignments.of(table, computed, queryTypes, firstValue).values());
            for (int column : defaulted) {
                columns.add(column);
                values.add(StoredSql.defaultOf(table.columns().get(column)));
            }
            return new Assignments(table, columns, values);
        }
    }

    /** Gives each column the value of that name in another table. */
    static SetClause copying(List<String> columns, String alias) {
        return new SetClause(
                columns,
                columns.stream()
                        .<SqlNode>map(column -> Selects.name(alias, column))
                        .toList());
    }

    /** Adds the expressions, as the function rewrites them, to a query's select list. */
    Bound addTo(List<SqlNode> items, TableDefinition table, Binder binder, UnaryOperator<SqlNode> rewrite) {
        List<Integer> positions = values.isEmpty() ? List.of() : Assignments.positionsOrAll(table, columns);
        Assignments.checkCount(table, positions, values.size());
        binder.requireOneForEachRow(values, "a column's new value");
        Bound bound = new Bound(table, new ArrayList<>(), new ArrayList<>(), items.size());
        for (int i = 0; i < positions.size(); i++) {
            ColumnDefinition column = table.columns().get(positions.get(i));
            if (values.get(i).getKind() == SqlKind.DEFAULT) {
                bound.defaulted().add(positions.get(i));
            } else {
                Assignments.checkAcceptsValues(column);
                binder.expect(values.get(i), column.type());
                bound.computed().add(positions.get(i));
                items.add(rewrite.apply(values.get(i)));
            }
        }
        return bound;
    }
}
