package org.stoadb.engine.window;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.aggregate.function.Accumulator;
import org.stoadb.engine.aggregate.function.Groups;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.vector.Vector;

/** Adds up each frame by itself, for aggregates such as {@code list}, whose frames cannot share their work. */
final class EachFrameAnew implements WindowColumn {
    private static final int[] ONLY_GROUP = new int[Batch.MAX_ROWS];

    private final AggregateInput input;
    private final FrameFinder finder;
    private final QueryContext context;
    /** For DISTINCT, the first position with the same arguments as each. */
    private final int @Nullable [] firstOccurrences;

    EachFrameAnew(AggregateInput input, FrameFinder finder, boolean distinct, QueryContext context) {
        this.input = input;
        this.finder = finder;
        this.context = context;
        this.firstOccurrences = distinct ? followToFirst(input.previousOccurrences()) : null;
    }

    private static int[] followToFirst(int[] previous) {
        for (int position = 0; position < previous.length; position++) {
            previous[position] = previous[position] < 0 ? position : previous[previous[position]];
        }
        return previous;
    }

    @Override
    public void compute(int firstRow, int count, Vector target) {
        Frames frames = finder.find(firstRow, count);
        Vector result = Vector.of(target.form());
        Vector[] arguments = input.newArgumentVectors();
        int[] positions = new int[Batch.MAX_ROWS];
        target.reset(count);
        for (int frame = 0; frame < count; frame++) {
            if (!frames.repeatsPrevious(frame)) {
                context.checkCancelled();
                accumulate(frames, frame, positions, arguments).finish(0, 1, result);
                if (frames.size(frame) == 0) {
                    input.noteEmpty(result, 0);
                }
            }
            target.setFrom(frame, result, 0);
        }
    }

    private Accumulator accumulate(Frames frames, int frame, int[] positions, Vector[] arguments) {
        Accumulator accumulator = input.newAccumulator(1);
        IntSet seen = new IntOpenHashSet();
        int size = frames.size(frame);
        for (int index = 0; index < size; ) {
            int count = 0;
            for (; index < size && count < positions.length; index++) {
                int position = frames.position(frame, index);
                if (firstOccurrences == null || seen.add(firstOccurrences[position])) {
                    positions[count++] = position;
                }
            }
            for (int i = 0; i < arguments.length; i++) {
                arguments[i].gather(input.arguments()[i], positions, count);
            }
            if (count > 0) {
                accumulator.add(arguments, new Groups(ONLY_GROUP, count, 1));
            }
        }
        return accumulator;
    }
}
