package org.stoadb.engine.recursion;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.type.DataType;

/** The rows of a {@link Recursion}'s last round. The recursion and its step hold the same instance. */
public record WorkingTable(List<DataType> types) implements Plan {
    private static final class Content {
        private volatile @Nullable RowBuffer rows;
    }

    @Override
    public List<Plan> inputs() {
        return List.of();
    }

    @Override
    public String describe() {
        return "WorkingTable";
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        return Ranges.of(requireNonNull(content(context).rows), context);
    }

    /** Runs a step while the table holds the rows. */
    RowBuffer holding(RowBuffer rows, QueryContext context, Supplier<RowBuffer> step) {
        content(context).rows = rows;
        return step.get();
    }

    private Content content(QueryContext context) {
        return context.state(this, Content.class, Content::new);
    }
}
