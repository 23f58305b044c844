package org.stoadb.engine.relational;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.pipeline.Collector;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.type.DataType;

/** A subplan that runs once, however often this same instance stands in the plan. */
public record Shared(Plan input) implements Plan {
    @Override
    public List<DataType> types() {
        return input.types();
    }

    @Override
    public List<Plan> inputs() {
        return List.of(input);
    }

    @Override
    public String describe() {
        return "Shared";
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        return Ranges.of(context.state(this, Result.class, Result::new).of(input, context), context);
    }

    private static final class Result {
        private @Nullable RowBuffer rows;

        synchronized RowBuffer of(Plan plan, QueryContext context) {
            if (rows == null) {
                try (QueryContext below = context.newScope()) {
                    rows = Collector.collect(below.start(plan), context.wholeRun(), "a subquery that is read twice");
                }
            }
            return rows;
        }
    }
}
