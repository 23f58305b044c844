package org.stoadb.engine.join;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.type.DataType;

/**
 * A hash join, or without keys a nested loop. The build side is read into memory first, and its keys then filter the
 * scans below the probe side.
 *
 * @param residual what a pair must meet besides the keys, over the probe columns and then the build columns
 */
public record Join(
        JoinKind kind,
        Plan probe,
        Plan build,
        List<JoinKey> keys,
        @Nullable Expression residual) implements Plan {
    @Override
    public List<DataType> types() {
        if (kind.givesOnlyBuildRows()) {
            return build.types();
        } else if (kind.givesPairs()) {
            return concat(probe.types(), build.types());
        }
        return kind.givesFlag() ? concat(probe.types(), List.of(DataType.BOOLEAN)) : probe.types();
    }

    @Override
    public List<Plan> inputs() {
        return List.of(probe, build);
    }

    @Override
    public String describe() {
        return "Join " + kind + (keys.isEmpty() ? "" : " on " + keys) + (residual == null ? "" : " where " + residual);
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        return start(context, hints, rows -> UnaryOperator.identity());
    }

    /** How a join on more than keys chooses among the build rows that have a probe row's keys. */
    public interface Narrowing {
        /** Studies the build rows once, and returns what wraps each thread's search by keys. */
        UnaryOperator<Candidates> prepare(RowBuffer buildRows);
    }

    public Pipeline start(QueryContext context, Hints hints, Narrowing narrowing) {
        return new JoinRun(this, narrowing, context).start(hints);
    }

    static List<DataType> concat(List<DataType> first, List<DataType> second) {
        List<DataType> types = new ArrayList<>(first);
        types.addAll(second);
        return types;
    }
}
