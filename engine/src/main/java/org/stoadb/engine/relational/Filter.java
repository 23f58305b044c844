package org.stoadb.engine.relational;

import java.util.List;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.scan.FilterCursor;
import org.stoadb.engine.scan.Scan;
import org.stoadb.type.DataType;

/** The rows for which a condition is TRUE. */
public record Filter(Plan input, Expression condition) implements Plan {
    /** Filters a plan; a scan takes the condition itself, to test it on statistics and encoded values. */
    public static Plan of(Plan input, Expression condition) {
        return input instanceof Scan scan ? scan.where(Expressions.conjuncts(condition)) : new Filter(input, condition);
    }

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
        return "Filter " + condition;
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        return FilterCursor.filter(context.start(input, hints), condition, context);
    }
}
