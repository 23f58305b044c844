package org.stoadb.engine.aggregate;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Hints.WholeRuns;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Settings.FastPath;
import org.stoadb.type.DataType;

/** One row for each distinct key, in no order: the keys, then the calls' results. Without keys, exactly one row. */
public record Aggregate(Plan input, List<Integer> keys, List<AggregateCall> calls) implements Plan {
    @Override
    public List<DataType> types() {
        return new Grouping(input.types(), keys, calls).resultTypes();
    }

    @Override
    public List<Plan> inputs() {
        return List.of(input);
    }

    @Override
    public String describe() {
        String by = keys.stream().map(key -> "#" + key).collect(joining(", ", " by [", "]"));
        return "Aggregate" + (keys.isEmpty() ? "" : by) + (calls.isEmpty() ? "" : " " + calls);
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        Grouping grouping = new Grouping(input.types(), keys, calls);
        Hints onKeys = hints.forInput(column -> column < keys.size() ? keys.get(column) : -1);
        if (calls.stream().anyMatch(AggregateCall::distinct)) {
            try (QueryContext below = context.newScope()) {
                return new DistinctAggregation(grouping, context).run(below.start(input, onKeys));
            }
        }

        AtomicBoolean groupsLieInOneMorsel = new AtomicBoolean();
        List<WholeRuns> runs = new ArrayList<>();
        if (context.settings().allows(FastPath.SORTED_KEYS)) {
            keys.forEach(key -> runs.add(new WholeRuns(key, () -> groupsLieInOneMorsel.set(true))));
        }
        QueryContext below = context.newScope();
        Pipeline rows = below.start(input, new Hints(onKeys.filters(), runs));
        if (groupsLieInOneMorsel.get()) {
            return rows.through(grouping.resultTypes(), cursor -> new MorselAggregation(cursor, grouping, context));
        }
        HashAggregation aggregation = new HashAggregation(grouping, context);
        rows.drain(context, aggregation::newSink);
        below.close();
        return aggregation.results();
    }
}
