package org.stoadb.engine.relational;

import java.util.ArrayList;
import java.util.List;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Stage;
import org.stoadb.type.DataType;

/** The rows of each input in turn. All have the same types. */
public record UnionAll(List<Plan> inputs) implements Plan {
    @Override
    public List<DataType> types() {
        return inputs.get(0).types();
    }

    @Override
    public String describe() {
        return "UnionAll";
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        Hints filters = hints.forInput(column -> column);
        List<Stage> stages = new ArrayList<>();
        inputs.forEach(input -> stages.addAll(context.start(input, filters).stages()));
        return new Pipeline(types(), stages);
    }
}
