package org.stoadb.engine.aggregate.statistics;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.aggregate.function.Accumulator;
import org.stoadb.vector.Vector;

/**
 * A few doubles for each group, side by side, from which a formula gives the result. They are a count, means, and sums
 * of powers of distances from the means: sums of plain powers would lose all digits on values far from zero.
 *
 * @param <S> a group's state, as formulas see it
 */
abstract class Moments<S> implements Accumulator {
    interface Formula<S> {
        /** The result for a group that is not empty, or null where it is not defined. */
        @Nullable
        Double apply(S state);
    }

    private final int width;
    private final Formula<S> formula;
    double[] states = {};

    Moments(int width, Formula<S> formula) {
        this.width = width;
        this.formula = formula;
    }

    /** Reads the state that starts at an index, with its count. */
    abstract S stateAt(int index);

    /** Adds a state that is not empty to the one at an index. */
    abstract void combine(int index, S other);

    @Override
    public final void resize(int capacity) {
        states = Arrays.copyOf(states, Math.multiplyExact(capacity, width));
    }

    @Override
    public final void merge(Accumulator other, int[] otherGroups, int[] groups, int count) {
        @SuppressWarnings("unchecked") // It is an accumulator of the same function.
        Moments<S> that = (Moments<S>) other;
        for (int i = 0; i < count; i++) {
            if (that.states[otherGroups[i] * width] > 0) {
                combine(groups[i] * width, that.stateAt(otherGroups[i] * width));
            }
        }
    }

    @Override
    public final void finish(int firstGroup, int count, Vector target) {
        target.reset(count);
        for (int i = 0; i < count; i++) {
            int index = (firstGroup + i) * width;
            target.setValue(i, states[index] == 0 ? null : formula.apply(stateAt(index)));
        }
    }

    @Override
    public final long retainedBytes() {
        return 8L * states.length;
    }
}
