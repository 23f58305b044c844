package org.stoadb.engine.pipeline;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.memory.MemoryBudget;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** Runs plans over rows of boxed values. */
public final class Runs {
    private static final Workers WORKERS = new Workers();

    private Runs() {}

    public static QueryContext context(int threads, int batchRows) {
        return context(threads, batchRows, new MemoryBudget(Long.MAX_VALUE));
    }

    public static QueryContext context(int threads, int batchRows, MemoryBudget budget) {
        return new QueryContext(new Settings(threads, batchRows, Set.of(), ZoneOffset.UTC), WORKERS, budget, List.of());
    }

    public static Plan planOf(List<DataType> types, List<List<Object>> rows) {
        Vector[] columns = new Vector[types.size()];
        for (int i = 0; i < columns.length; i++) {
            int column = i;
            columns[i] = Vector.ofValues(
                    types.get(i).form(),
                    rows.stream().map(row -> row.get(column)).toArray());
        }
        return new Source(types, new RowBuffer(types, columns, rows.size()));
    }

    /** Runs a plan and closes the context. */
    public static List<List<Object>> rowsOf(Plan plan, QueryContext context) {
        try (context) {
            return rowsOf(
                    new ResultStream(context.start(plan), context), plan.types().size());
        }
    }

    static List<List<Object>> rowsOf(ResultStream stream, int width) {
        List<List<Object>> rows = new ArrayList<>();
        for (Batch batch; (batch = stream.next()) != null; ) {
            for (int row = 0; row < batch.rowCount(); row++) {
                List<Object> values = new ArrayList<>();
                for (int column = 0; column < width; column++) {
                    values.add(batch.column(column).value(row));
                }
                rows.add(values);
            }
        }
        return rows;
    }

    /** The rows as sorted text, to compare results whose order is open. */
    public static List<String> unordered(List<List<Object>> rows) {
        return rows.stream().map(String::valueOf).sorted().toList();
    }

    private record Source(List<DataType> types, RowBuffer rows) implements Plan {
        @Override
        public List<Plan> inputs() {
            return List.of();
        }

        @Override
        public String describe() {
            return "Source";
        }

        @Override
        public Pipeline start(QueryContext context, Hints hints) {
            return Ranges.of(rows, context);
        }
    }
}
