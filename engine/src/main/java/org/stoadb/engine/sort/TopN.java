package org.stoadb.engine.sort;

import java.util.List;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;

/** The same rows as a {@link Limit} of a {@link Sort}, without keeping those that cannot be among them. */
public record TopN(Plan input, List<SortKey> keys, Slice slice) implements Plan {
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
        return "TopN " + slice + " by " + keys;
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        long start = slice.start(context);
        long end = slice.end(context);
        if (start == end) {
            return Pipeline.empty(types());
        }
        if (end > (long) RunWriter.BATCHES_PER_RUN * context.settings().batchRows()) {
            // So many candidates would not fit a cache, and a sort finishes only the buckets that are read.
            return Limit.between(Sort.sorted(context.start(input), keys, context), start, end, context);
        }
        return best((int) start, (int) end, context);
    }

    private Pipeline best(int start, int end, QueryContext context) {
        SortKey first = keys.get(0);
        ThresholdFilter filter = new ThresholdFilter(first);
        boolean scanCanFilter =
                !first.nullsFirst() && types().get(first.column()).form() == Form.LONG;
        Pipeline rows = context.start(input, scanCanFilter ? Hints.NONE.and(first.column(), filter) : Hints.NONE);
        List<TopRows> threads = rows.drain(context, () -> new TopRows(types(), keys, end, filter, context));
        RowBuffer all = TopRows.combine(threads);
        int[] order = new RowSorter(threads.get(0).keysThenMorsel(), context).sort(all.asBatch());
        return Ranges.of(types(), Math.max(0, Math.min(end, all.rowCount()) - start), context, () -> {
            PermutedBatch batch = new PermutedBatch(types());
            return (from, count) -> batch.show(all, order, start + from, count);
        });
    }
}
