package org.stoadb.engine.aggregate.statistics;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.aggregate.function.Groups;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Vector;

/** Skewness and kurtosis, by Pébay's updates of the third and fourth moments. */
final class Shape extends Moments<Shape.State> {
    private static final int WIDTH = 5;

    record State(double n, double mean, double squares, double cubes, double fourths) {
        @Nullable
        Double sampleSkewness() {
            return n < 3 || squares == 0 ? null : n * Math.sqrt(n - 1) / (n - 2) * cubes / Math.pow(squares, 1.5);
        }

        @Nullable
        Double populationKurtosis() {
            return squares == 0 ? null : excess();
        }

        @Nullable
        Double sampleKurtosis() {
            return n < 4 || squares == 0 ? null : (n - 1) / ((n - 2) * (n - 3)) * ((n + 1) * excess() + 6);
        }

        private double excess() {
            return n * fourths / (squares * squares) - 3;
        }
    }

    Shape(Formula<State> formula) {
        super(WIDTH, formula);
    }

    @Override
    public void add(Vector[] arguments, Groups groups) {
        double[] values = ((DoubleVector) arguments[0]).values();
        for (int i = 0; i < groups.rowCount(); i++) {
            combine(groups.ids()[i] * WIDTH, new State(1, values[i], 0, 0, 0));
        }
    }

    @Override
    State stateAt(int index) {
        return new State(states[index], states[index + 1], states[index + 2], states[index + 3], states[index + 4]);
    }

    @Override
    void combine(int index, State b) {
        State a = stateAt(index);
        double n = a.n() + b.n();
        double shareA = a.n() / n;
        double shareB = b.n() / n;
        double distance = b.mean() - a.mean();
        double between = a.n() * shareB * distance * distance;
        states[index] = n;
        states[index + 1] += shareB * distance;
        states[index + 2] += b.squares() + between;
        states[index + 3] += b.cubes()
                + between * distance * (shareA - shareB)
                + 3 * distance * (shareA * b.squares() - shareB * a.squares());
        states[index + 4] += b.fourths()
                + between * distance * distance * (1 - 3 * shareA * shareB)
                + 6 * distance * distance * (shareA * shareA * b.squares() + shareB * shareB * a.squares())
                + 4 * distance * (shareA * b.cubes() - shareB * a.cubes());
    }
}
