package org.stoadb.sql.statement.change;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.util.SqlShuttle;
import org.apache.calcite.sql.validate.SqlValidatorUtil;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.batch.SelectedBatch;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.error.SqlState;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.Command;
import org.stoadb.sql.statement.Selects;
import org.stoadb.vector.LongVector;

/**
 * MERGE. One query joins the source to the table and gives, for each pair, the table row's id, the number of the first
 * clause that applies, and that clause's values.
 *
 * @param condition what follows ON, or the list of columns that follows USING
 */
public record Merge(TargetName name, SqlNode source, SqlNode condition, List<Merge.Clause> clauses) implements Change {
    private static final int ROW_ID = 0;
    private static final int CLAUSE = 1;

    /** Which sides of the join a pair has. */
    public enum When {
        MATCHED,
        SOURCE_ONLY,
        TARGET_ONLY
    }

    public enum Action {
        INSERT,
        UPDATE,
        DELETE,
        NOTHING
    }

    /** One WHEN. Without a {@code set}, an INSERT or UPDATE takes the source's columns by name. */
    public record Clause(
            When when,
            @Nullable SqlNode condition,
            Action action,
            @Nullable SetClause set) {}

    private record Step(int clause, Action action, Assignments assignments) {}

    @Override
    public Command bind(Binder binder) {
        name.checkAliasIsFree(source);
        Target target = Target.bind(name, binder);
        TableDefinition table = target.table();
        List<SqlNode> items = new ArrayList<>(List.of(name.rowId(), chosenClause()));
        List<SetClause.Bound> sets = new ArrayList<>();
        for (Clause clause : clauses) {
            int number = sets.size();
            // A value is computed only for the rows of its clause, since others could make it fail.
            sets.add(setOf(clause, table)
                    .addTo(
                            items,
                            table,
                            binder,
                            value -> Selects.firstOf(
                                    List.of(Selects.call("=", chosenClause(), Selects.number(number))),
                                    List.of(qualify(value, clause, table)))));
        }
        Plan plan = binder.query(
                        Selects.compute(items, pairs(table), Selects.call(">=", chosenClause(), Selects.number(0))))
                .plan();
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < clauses.size(); i++) {
            Action action = clauses.get(i).action();
            Assignments assignments = sets.get(i).assignments(plan.types());
            steps.add(new Step(i, action, action == Action.INSERT ? assignments.withDefaults() : assignments));
        }
        return target.command(
                plan, (changes, context) -> run(steps, changes.collect(context.start(plan)), changes, context));
    }

    private SetClause setOf(Clause clause, TableDefinition table) {
        if (clause.set() != null) {
            return clause.set();
        }
        boolean takesValues = clause.action() == Action.INSERT || clause.action() == Action.UPDATE;
        return SetClause.copying(takesValues ? table.columnNames() : List.of(), sourceAlias());
    }

    private String sourceAlias() {
        return Objects.requireNonNullElse(SqlValidatorUtil.alias(source), "$source");
    }

    private static SqlNode chosenClause() {
        return Selects.name("$choice", "$0");
    }

    private SqlNode pairs(TableDefinition table) {
        boolean keepsSource = clauses.stream().anyMatch(clause -> clause.when() == When.SOURCE_ONLY);
        boolean keepsTarget = clauses.stream().anyMatch(clause -> clause.when() == When.TARGET_ONLY);
        SqlNode left = source.getKind().belongsTo(SqlKind.QUERY) ? Calls.as(source, sourceAlias()) : source;
        if (keepsTarget) {
            SqlNode marker = Calls.as(Selects.compute(List.of(Selects.number(1)), null, null), "$present");
            left = Selects.join(left, JoinType.CROSS, marker, null);
        }
        JoinType type = keepsSource
                ? keepsTarget ? JoinType.FULL : JoinType.LEFT
                : keepsTarget ? JoinType.RIGHT : JoinType.INNER;
        SqlNode joined = Selects.join(left, type, name.from(), joinCondition());

        // As a lateral table, the choice is made once for each pair, even if a condition is random.
        List<SqlNode> conditions = new ArrayList<>();
        List<SqlNode> numbers = new ArrayList<>();
        for (Clause clause : clauses) {
            SqlNode applies = hasSides(clause.when(), keepsTarget);
            conditions.add(
                    clause.condition() == null
                            ? applies
                            : Selects.call("and", applies, qualify(clause.condition(), clause, table)));
            numbers.add(Selects.number(clause.action() == Action.NOTHING ? -1 : numbers.size()));
        }
        SqlNode choice = SqlStdOperatorTable.LATERAL.createCall(
                SqlParserPos.ZERO, Selects.compute(List.of(Selects.firstOf(conditions, numbers)), null, null));
        return Selects.join(joined, JoinType.CROSS, Calls.as(choice, "$choice"), null);
    }

    private SqlNode joinCondition() {
        if (!(condition instanceof SqlNodeList columns)) {
            return condition;
        }
        return SqlIdentifier.simpleNames(columns).stream()
                .map(column ->
                        Selects.call("=", Selects.name(name.alias(), column), Selects.name(sourceAlias(), column)))
                .reduce((left, right) -> Selects.call("and", left, right))
                .orElseThrow();
    }

    private SqlNode hasSides(When when, boolean marked) {
        SqlNode marker = marked ? Selects.name("$present", "$0") : Selects.number(1);
        return switch (when) {
            case MATCHED -> Selects.call("and", isPresent(name.rowId()), isPresent(marker));
            case SOURCE_ONLY -> Selects.call("is null", name.rowId());
            case TARGET_ONLY -> Selects.call("is null", marker);
        };
    }

    private static SqlNode isPresent(SqlNode value) {
        return Selects.call("not", Selects.call("is null", value));
    }

    /** Where a pair has one side only, a column name that both sides could have means that side's. */
    private SqlNode qualify(SqlNode node, Clause clause, TableDefinition table) {
        if (clause.when() == When.MATCHED) {
            return node;
        }
        String side = clause.when() == When.SOURCE_ONLY ? sourceAlias() : name.alias();
        return requireNonNull(node.accept(new SqlShuttle() {
            @Override
            public @Nullable SqlNode visit(SqlCall call) {
                return call.isA(SqlKind.QUERY) ? call : super.visit(call);
            }

            @Override
            public SqlNode visit(SqlIdentifier column) {
                return column.isSimple() && table.findColumn(column.getSimple()) >= 0
                        ? new SqlIdentifier(List.of(side, column.getSimple()), column.getParserPosition())
                        : column;
            }
        }));
    }

    private static long run(List<Step> steps, RowBuffer pairs, RowChanges changes, QueryContext context) {
        checkEachRowChangesOnce(pairs);
        long count = 0;
        for (Step step : steps) {
            Pipeline rows = rowsOf(step.clause(), pairs, context);
            Assignments values = step.assignments();
            count += switch (step.action()) {
                case INSERT -> changes.insert(values.apply(rows, context));
                case UPDATE -> changes.update(values.columns(), values.applyKeepingId(rows, context));
                case DELETE -> changes.delete(rows);
                case NOTHING -> 0;
            };
        }
        return count;
    }

    private static Pipeline rowsOf(int clause, RowBuffer pairs, QueryContext context) {
        long[] chosen = ((LongVector) pairs.column(CLAUSE)).values();
        int[] rows = IntStream.range(0, pairs.rowCount())
                .filter(row -> chosen[row] == clause)
                .toArray();
        return Ranges.of(pairs.types(), rows.length, context, () -> {
            SelectedBatch selected = new SelectedBatch(pairs.types());
            return (first, count) ->
                    selected.show(pairs.asBatch(), Arrays.copyOfRange(rows, first, first + count), count);
        });
    }

    private static void checkEachRowChangesOnce(RowBuffer pairs) {
        LongVector ids = (LongVector) pairs.column(ROW_ID);
        LongOpenHashSet seen = new LongOpenHashSet();
        for (int row = 0; row < pairs.rowCount(); row++) {
            if (!ids.isNull(row) && !seen.add(ids.values()[row])) {
                throw SqlState.CARDINALITY_VIOLATION.error(
                        "MERGE would change one row twice, as several source rows match it; remove the duplicates first");
            }
        }
    }
}
