package org.stoadb.sql.statement.change;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.Selection;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.expression.Selector;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.schema.ColumnDefinition;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;
import org.stoadb.sql.statement.StoredSql;

/** Some CHECK constraints of a table, compiled. */
public final class Checks {
    private static final int MAX_SHOWN_LENGTH = 60;

    private final TableDefinition table;
    private final List<Constraint.Check> checks;
    private final List<Expression> violations;

    public Checks(TableDefinition table, List<Constraint.Check> checks) {
        this.table = table;
        this.checks = checks;
        this.violations = checks.stream()
                .map(check -> Expressions.not(StoredSql.condition(check.sql(), table)))
                .toList();
    }

    boolean readAny(List<Integer> columns) {
        return violations.stream().anyMatch(violation -> columns.stream().anyMatch(violation.columns()::get));
    }

    /** Fails at the first of the table's whole rows that breaks a constraint. */
    public Pipeline enforce(Pipeline rows, QueryContext context) {
        return checks.isEmpty() ? rows : rows.map(rows.types(), () -> newChecker(context));
    }

    /** Passes on the batches that break no constraint. One thread uses it. */
    UnaryOperator<Batch> newChecker(QueryContext context) {
        List<Selector> selectors = violations.stream()
                .map(violation -> Selector.of(violation, table.types(), context))
                .toList();
        Selection scratch = new Selection();
        return batch -> {
            int[] rows = scratch.withRoomFor(batch.rowCount());
            for (int i = 0; i < selectors.size(); i++) {
                if (selectors.get(i).select(batch, rows) > 0) {
                    throw violation(checks.get(i), batch, rows[0]);
                }
            }
            return batch;
        };
    }

    private StoaException violation(Constraint.Check check, Batch batch, int row) {
        StringJoiner values = new StringJoiner(", ", " with ", "").setEmptyValue("");
        for (int column : table.positions(check.columns())) {
            ColumnDefinition definition = table.columns().get(column);
            String value = new Literal(batch.column(column).value(row), definition.type()).toString();
            values.add(definition.name() + " = "
                    + (value.length() > MAX_SHOWN_LENGTH ? value.substring(0, MAX_SHOWN_LENGTH) + "..." : value));
        }
        return SqlState.CHECK_VIOLATION.error("a row of table " + table.name().quoted() + values + " fails CHECK ("
                + check.sql() + "), the constraint " + Names.quote(check.name()));
    }
}
