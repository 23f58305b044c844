package org.stoadb.engine.nested;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.pipeline.Cursor;
import org.stoadb.engine.pipeline.Hints;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.Plan;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Stage;
import org.stoadb.type.DataType;
import org.stoadb.type.Int128;
import org.stoadb.type.TypeKind;
import org.stoadb.vector.LongVector;

/** A row for each value of a {@link Progression} whose bounds read no columns, and none if one of them is NULL. */
public record Series(Expression first, Expression stop, Expression step, boolean inclusive) implements Plan {
    private static final int BATCHES_PER_MORSEL = 64;

    /** Leaves room for the morsels of other stages, which are numbered on from these. */
    private static final int MAX_MORSELS = 1 << 24;

    private static final long ROWS_IF_UNKNOWN = 1000;

    /** The rows of {@code generate_series} if inclusive, and else of {@code range}. */
    public static Series of(List<Expression> arguments, boolean inclusive) {
        List<Expression> bounds = Progression.startStopStep(arguments);
        return new Series(bounds.get(0), bounds.get(1), bounds.get(2), inclusive);
    }

    public long estimatedRows() {
        Progression values = progression(
                bound -> Evaluator.fold(bound) instanceof Literal known ? known.value() : null, ZoneOffset.UTC);
        return values == null ? ROWS_IF_UNKNOWN : values.count();
    }

    @Override
    public List<DataType> types() {
        return List.of(first.type());
    }

    @Override
    public List<Plan> inputs() {
        return List.of();
    }

    @Override
    public String describe() {
        return "Series from " + first + (inclusive ? " through " : " until ") + stop + " by " + step;
    }

    @Override
    public Pipeline start(QueryContext context, Hints hints) {
        ZoneId zone =
                first.type().kind() == TypeKind.TIMESTAMPTZ ? context.settings().timeZone() : ZoneOffset.UTC;
        Progression values = progression(bound -> Evaluator.constant(bound, context), zone);
        if (values == null || values.count() == 0) {
            return Pipeline.empty(types());
        }
        int batchRows = context.settings().batchRows();
        long morselRows = Math.max((long) batchRows * BATCHES_PER_MORSEL, values.count() / MAX_MORSELS);
        int morselCount = (int) ((values.count() - 1) / morselRows + 1);
        return Pipeline.of(
                types(), Stage.ofMorsels(morselCount, morsels -> new Counter(values, morsels, morselRows, batchRows)));
    }

    private @Nullable Progression progression(Function<Expression, @Nullable Object> valueOf, ZoneId zone) {
        Object by = valueOf.apply(step);
        if (by == null || !(valueOf.apply(first) instanceof Long from) || !(valueOf.apply(stop) instanceof Long to)) {
            return null;
        }
        return by instanceof Int128 interval
                ? Progression.of(from, to, interval, zone, inclusive)
                : Progression.of(from, to, (Long) by, inclusive);
    }

    private static final class Counter implements Cursor {
        private final Progression values;
        private final IntSupplier morsels;
        private final long morselRows;
        private final int batchRows;
        private final LongVector column = new LongVector();
        private long index;
        private long rowsLeft;

        Counter(Progression values, IntSupplier morsels, long morselRows, int batchRows) {
            this.values = values;
            this.morsels = morsels;
            this.morselRows = morselRows;
            this.batchRows = batchRows;
        }

        @Override
        public int claim() {
            int morsel = morsels.getAsInt();
            index = morsel * morselRows;
            rowsLeft = morsel == NO_MORSEL ? 0 : Math.min(morselRows, values.count() - index);
            return morsel;
        }

        @Override
        public @Nullable Batch next() {
            int count = (int) Math.min(batchRows, rowsLeft);
            column.reset(count);
            long[] out = column.values();
            for (int row = 0; row < count; row++) {
                out[row] = values.get(index + row);
            }
            index += count;
            rowsLeft -= count;
            return count == 0 ? null : Batch.of(count, column);
        }
    }
}
