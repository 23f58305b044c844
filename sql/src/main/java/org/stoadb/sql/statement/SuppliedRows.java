package org.stoadb.sql.statement;

import java.util.List;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;

/** Rows that a command hands to a query of its own while it runs, such as those that RETURNING reads. */
public final class SuppliedRows implements Plan {
    private final List<Field> columns;

    public SuppliedRows(List<Field> columns) {
        this.columns = columns;
    }

    public List<Field> columns() {
        return columns;
    }

    /** The buffer to fill before the query starts. */
    public RowBuffer rows(QueryContext context) {
        return context.state(this, RowBuffer.class, () -> new RowBuffer(types()));
    }

    @Override
    public List<DataType> types() {
        return columns.stream().map(Field::type).toList();
    }

    @Override
    public List<Plan> inputs() {
        return List.of();
    }

    @Override
    public String describe() {
        return "Rows of the statement";
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        return Ranges.of(rows(context), context);
    }
}
