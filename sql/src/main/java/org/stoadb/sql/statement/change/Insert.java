package org.stoadb.sql.statement.change;

import java.util.Arrays;
import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.BulkCommand;
import org.stoadb.sql.statement.Command;
import org.stoadb.sql.statement.Execution;
import org.stoadb.sql.statement.Outcome;
import org.stoadb.sql.statement.Query;
import org.stoadb.sql.statement.Selects;
import org.stoadb.type.DataType.Field;

/**
 * INSERT.
 *
 * @param columns those that the statement lists, if any
 * @param source a query, or null for DEFAULT VALUES
 * @param overriding whether values may be given for a column that is GENERATED ALWAYS
 */
public record Insert(
        TargetName name,
        List<String> columns,
        boolean byName,
        boolean overriding,
        @Nullable SqlNode source,
        @Nullable OnConflict onConflict)
        implements Change {

    /** What becomes of whole new rows. */
    interface Destination {
        long take(Pipeline rows, RowChanges changes, QueryContext context);
    }

    /** The same statement, giving back some columns of the rows that it adds. */
    public Insert returning(List<String> returned) {
        TargetName returningName =
                name.withReturning(returned.stream().<SqlNode>map(Selects::name).toList());
        return new Insert(returningName, columns, byName, overriding, source, onConflict);
    }

    @Override
    public Command bind(Binder binder) {
        Target target = Target.bind(name, binder);
        TableDefinition table = target.table();
        if (source == null) {
            return bindValues(target, List.of(), List.of(List.of()), binder);
        } else if (source.getKind() == SqlKind.VALUES && !byName) {
            List<List<SqlNode>> rows = ((SqlCall) source)
                    .getOperandList().stream()
                            .map(row -> ((SqlCall) row).getOperandList())
                            .toList();
            return bindValues(target, Assignments.positionsOrAll(table, columns), rows, binder);
        }
        Query.Bound query = binder.query(source);
        List<Integer> positions = Assignments.positionsOrAll(
                table, byName ? query.columns().stream().map(Field::name).toList() : columns);
        Assignments.checkCount(table, positions, query.columns().size());
        if (!overriding) {
            positions.forEach(
                    column -> Assignments.checkAcceptsValues(table.columns().get(column)));
        }
        Assignments whole =
                Assignments.of(table, positions, query.plan().types(), 0).withDefaults();
        Destination destination = destination(table, positions, binder);
        return target.command(
                query.plan(),
                (changes, context) ->
                        destination.take(whole.apply(context.start(query.plan()), context), changes, context));
    }

    private Command bindValues(Target target, List<Integer> positions, List<List<SqlNode>> rows, Binder binder) {
        TableDefinition table = target.table();
        ValueRows values = new ValueRows(table, positions, rows, overriding, binder);
        Assignments whole = Assignments.of(table, positions, values.types(), 0).withDefaults();
        Destination destination = destination(table, positions, binder);
        Command single = target.command(
                null,
                (changes, context) ->
                        destination.take(whole.apply(values.compute(context), context), changes, context));
        boolean onlyValuesHaveParameters =
                onConflict == null && name.returning().stream().allMatch(SqlIdentifier.class::isInstance);
        return onlyValuesHaveParameters && values.areSimple() ? new BulkInsert(single, target, values, whole) : single;
    }

    private Destination destination(TableDefinition table, List<Integer> positions, Binder binder) {
        return onConflict == null
                ? (rows, changes, context) -> changes.insert(rows)
                : onConflict.bind(table, name.alias(), positions, binder);
    }

    /** Literals and parameters, which go into vectors for a whole batch at once. */
    private record BulkInsert(Command single, Target target, ValueRows values, Assignments whole)
            implements BulkCommand {
        @Override
        public List<Field> columns() {
            return single.columns();
        }

        @Override
        public Outcome run(Execution execution) {
            return single.run(execution);
        }

        @Override
        public Outcome runAll(Execution execution, List<List<Literal>> parameterRows) {
            Outcome outcome = target.change(
                    execution,
                    (changes, context) -> changes.insert(whole.apply(values.fill(parameterRows, context), context)));
            long[] counts = new long[parameterRows.size()];
            Arrays.fill(counts, values.rowCount());
            return new Outcome(counts, outcome.rows());
        }
    }
}
