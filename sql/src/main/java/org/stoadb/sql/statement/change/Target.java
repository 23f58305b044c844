package org.stoadb.sql.statement.change;

import java.util.List;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.pipeline.Collector;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.engine.schema.Constraint;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.parse.Queries;
import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.Command;
import org.stoadb.sql.statement.Execution;
import org.stoadb.sql.statement.Outcome;
import org.stoadb.sql.statement.Query;
import org.stoadb.sql.statement.StoredSql;
import org.stoadb.sql.statement.SuppliedRows;
import org.stoadb.type.DataType.Field;

/** A table that is to change, with its CHECK conditions and the statement's RETURNING compiled. */
final class Target {
    private final TableDefinition table;
    private final Checks checks;
    private final @Nullable SuppliedRows changedRows;
    private final Query.@Nullable Bound returning;

    /** What a statement does to the rows, which gives their count. */
    interface Steps {
        long take(RowChanges changes, QueryContext context);
    }

    Target(TableDefinition table) {
        this(table, null, null);
    }

    private Target(TableDefinition table, @Nullable SuppliedRows changedRows, Query.@Nullable Bound returning) {
        this.table = table;
        this.checks = new Checks(table, table.constraints(Constraint.Check.class));
        this.changedRows = changedRows;
        this.returning = returning;
    }

    static Target bind(TargetName name, Binder binder) {
        TableDefinition table = binder.table(name.table());
        if (name.returning().isEmpty()) {
            return new Target(table);
        }
        binder.requireOneForEachRow(name.returning(), "RETURNING");
        SuppliedRows rows = new SuppliedRows(StoredSql.fields(table));
        SqlNode from = Calls.as(binder.supply(rows), name.alias());
        return new Target(table, rows, binder.query(Queries.select(name.returning(), from, SqlParserPos.ZERO)));
    }

    TableDefinition table() {
        return table;
    }

    Command command(@Nullable Plan source, Steps steps) {
        return new Bound(this, source, steps);
    }

    private record Bound(Target target, @Nullable Plan plan, Steps steps) implements Command {
        @Override
        public List<Field> columns() {
            return target.returning == null ? List.of() : target.returning.columns();
        }

        @Override
        public Outcome run(Execution execution) {
            return target.change(execution, steps);
        }
    }

    Outcome change(Execution execution, Steps steps) {
        QueryContext context = execution.context();
        RowBuffer changed = changedRows == null ? null : changedRows.rows(context);
        return execution.transaction().change(table.name(), context, change -> {
            long count = steps.take(new RowChanges(table, checks, change, changed, context), context);
            // RETURNING is computed now, so that an error in it takes the change back.
            Pipeline rows = returning == null
                    ? null
                    : Ranges.of(Collector.collect(context.start(returning.plan()), context, "RETURNING"), context);
            context.checkCancelled();
            return new Outcome(new long[] {count}, rows);
        });
    }
}
