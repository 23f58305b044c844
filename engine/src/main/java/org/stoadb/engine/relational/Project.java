package org.stoadb.engine.relational;

import java.util.List;
import org.stoadb.engine.expression.Column;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.type.DataType;

/** A column for each expression, computed when an operator above first reads it. */
public record Project(Plan input, List<Expression> expressions) implements Plan {
    @Override
    public List<DataType> types() {
        return expressions.stream().map(Expression::type).toList();
    }

    @Override
    public List<Plan> inputs() {
        return List.of(input);
    }

    @Override
    public String describe() {
        return "Project " + expressions;
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        Pipeline rows = context.start(
                input,
                hints.forOrderedInput(
                        output -> expressions.get(output) instanceof Column column ? column.index() : -1));
        return rows.map(types(), () -> Evaluator.ofAll(expressions, rows.types(), context));
    }
}
