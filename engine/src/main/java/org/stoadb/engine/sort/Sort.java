package org.stoadb.engine.sort;

import java.util.List;
import java.util.stream.IntStream;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Ranges;
import org.stoadb.type.DataType;

/** Orders rows by the keys. Rows with equal keys keep their input order. */
public record Sort(Plan input, List<SortKey> keys) implements Plan {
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
        return "Sort " + keys;
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        return sorted(context.start(input, hints.forInput(column -> column)), keys, context);
    }

    /** Reads all the input, and returns its rows in order. */
    public static Pipeline sorted(Pipeline input, List<SortKey> keys, QueryContext context) {
        Buckets buckets = Buckets.ofEvenSize(input, keys, context);
        RowBuffer onlyRun = buckets.onlyRun();
        if (onlyRun != null) {
            return Ranges.of(onlyRun, context);
        }
        return buckets.read(IntStream.range(0, buckets.count()).toArray(), input.types(), () -> {
            RowSorter sorter = new RowSorter(keys, context);
            PermutedBatch batch = new PermutedBatch(input.types());
            return rows -> {
                int[] order = sorter.sort(rows.asBatch());
                return (from, count) -> batch.show(rows, order, from, count);
            };
        });
    }
}
