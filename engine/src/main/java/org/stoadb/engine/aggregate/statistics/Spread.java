package org.stoadb.engine.aggregate.statistics;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.aggregate.function.Groups;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Vector;

/** Variances and deviations, by the updates of Welford and of Chan. */
final class Spread extends Moments<Spread.State> {
    private static final int WIDTH = 3;

    record State(double count, double mean, double squares) {
        double populationVariance() {
            return squares / count;
        }

        @Nullable
        Double sampleVariance() {
            return count < 2 ? null : squares / (count - 1);
        }

        double populationDeviation() {
            return Math.sqrt(squares / count);
        }

        @Nullable
        Double sampleDeviation() {
            return count < 2 ? null : Math.sqrt(squares / (count - 1));
        }
    }

    Spread(Formula<State> formula) {
        super(WIDTH, formula);
    }

    @Override
    public void add(Vector[] arguments, Groups groups) {
        double[] values = ((DoubleVector) arguments[0]).values();
        int[] ids = groups.ids();
        for (int i = 0; i < groups.rowCount(); i++) {
            combine(ids[i] * WIDTH, new State(1, values[i], 0));
        }
    }

    @Override
    State stateAt(int index) {
        return new State(states[index], states[index + 1], states[index + 2]);
    }

    @Override
    void combine(int index, State other) {
        double count = states[index];
        double distance = other.mean() - states[index + 1];
        double step = distance * (other.count() / (count + other.count()));
        states[index] = count + other.count();
        states[index + 1] += step;
        states[index + 2] += other.squares() + count * distance * step;
    }
}
