package org.stoadb.sql.statement.control;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.Profile;
import org.stoadb.engine.schema.TableName;
import org.stoadb.error.SqlState;
import org.stoadb.sql.statement.Binder;
import org.stoadb.sql.statement.Command;
import org.stoadb.sql.statement.Execution;
import org.stoadb.sql.statement.Listing;
import org.stoadb.sql.statement.Scope;
import org.stoadb.sql.statement.Statement;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;

/** EXPLAIN, with a row for each line of the plan. With ANALYZE it runs the statement, changes included. */
public record Explain(Statement statement, boolean analyze) implements Statement {
    private static final List<Field> COLUMNS = List.of(new Field("plan", DataType.VARCHAR));

    @Override
    public boolean returnsRows() {
        return true;
    }

    @Override
    public @Nullable TableName target(Scope scope) {
        return analyze ? statement.target(scope) : null;
    }

    @Override
    public Command bind(Binder binder) {
        Command command = statement.bind(binder);
        Plan plan = command.plan();
        if (plan == null) {
            throw SqlState.INVALID_STATEMENT.error("the statement holds no query, so it has no plan to explain");
        }
        return new Listing(COLUMNS, execution -> {
            String text = analyze ? measure(command, plan, execution) : new Profile().explain(plan);
            return text.lines().map(List::of).toList();
        });
    }

    private static String measure(Command command, Plan plan, Execution execution) {
        Profile profile = execution.context().startProfiling();
        long start = System.nanoTime();
        Pipeline rows = command.run(execution).rows();
        if (rows != null) {
            // Columns are lazy, so work is done only for those that are asked for.
            rows.drain(
                    execution.context(),
                    () -> batch -> IntStream.range(0, rows.types().size()).forEach(batch::column));
        }
        double millis = (System.nanoTime() - start) / 1e6;
        return profile.explain(plan) + String.format(Locale.ROOT, "Elapsed: %.2f ms", millis);
    }
}
