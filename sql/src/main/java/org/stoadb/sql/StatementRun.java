package org.stoadb.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.pipeline.Collector;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.store.Transaction;
import org.stoadb.sql.statement.BulkCommand;
import org.stoadb.sql.statement.Command;
import org.stoadb.sql.statement.Execution;
import org.stoadb.sql.statement.Outcome;
import org.stoadb.sql.statement.SessionState;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;
import org.stoadb.type.Form;
import org.stoadb.type.TypeKind;

/** Takes one statement from its template to its result: lock, find or make the plan, run, commit. */
final class StatementRun {
    private final Template template;
    private final SessionState session;
    private final Transaction transaction;
    private final Function<List<Literal>, QueryContext> newContext;

    StatementRun(
            Template template,
            SessionState session,
            Transaction transaction,
            Function<List<Literal>, QueryContext> newContext) {
        this.template = template;
        this.session = session;
        this.transaction = transaction;
        this.newContext = newContext;
    }

    Result execute(List<List<Literal>> parameterRows, Runnable commit) {
        if (parameterRows.isEmpty()) {
            return Result.of(List.of(), List.of());
        }
        TableName target = template.statement().target(session.scope(transaction));
        QueryContext context = newContext.apply(parameterRows.get(0));
        try {
            if (target != null && !target.isTemporary()) {
                transaction.lock(context);
            }
            Command command = bind(parameterRows.get(0), context);
            Outcome outcome = run(command, parameterRows, context);
            if (outcome.rows() == null) {
                // A run that outlives its commit makes the writer keep its blocks for it.
                context.close();
            }
            transaction.fixCatalogOf(context);
            commit.run();
            return Result.of(command.columns(), outcome, context);
        } catch (RuntimeException | Error e) {
            context.close();
            throw e;
        }
    }

    private Command bind(List<Literal> parameters, QueryContext context) {
        if (template.statement().readsSnapshot()) {
            transaction.attachTo(context);
        }
        List<DataType> types = new ArrayList<>(parameters.size());
        parameters.forEach(parameter -> types.add(plannedType(parameter.type())));
        Command command =
                template.bind(session.scope(transaction), types, context).command();
        context.checkCancelled();
        return command;
    }

    /** Decimals that differ only in their count of digits share a plan. */
    private static DataType plannedType(DataType type) {
        return type.kind() == TypeKind.DECIMAL && type.form() == Form.LONG
                ? DataType.decimal(DataType.MAX_LONG_PRECISION, type.scale())
                : type;
    }

    private Outcome run(Command command, List<List<Literal>> parameterRows, QueryContext context) {
        Execution execution = new Execution(session, transaction, context);
        if (parameterRows.size() == 1) {
            return command.run(execution);
        }
        return command instanceof BulkCommand bulk
                ? bulk.runAll(execution, parameterRows)
                : transaction.atomically(() -> runEach(command.columns(), parameterRows, context));
    }

    private Outcome runEach(List<Field> columns, List<List<Literal>> parameterRows, QueryContext whole) {
        long[] counts = new long[parameterRows.size()];
        RowBuffer returned = new RowBuffer(columns.stream().map(Field::type).toList());
        for (int i = 0; i < counts.length; i++) {
            try (QueryContext context = newContext.apply(parameterRows.get(i))) {
                Outcome outcome = bind(parameterRows.get(i), context).run(new Execution(session, transaction, context));
                counts[i] = outcome.changedRowCounts()[0];
                Pipeline rows = outcome.rows();
                if (rows != null) {
                    returned.append(
                            Collector.collect(rows, context, "RETURNING").asBatch());
                }
            }
        }
        return new Outcome(counts, columns.isEmpty() ? null : Ranges.of(returned, whole));
    }
}
