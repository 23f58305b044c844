package org.stoadb.engine.aggregate.statistics;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.aggregate.function.Groups;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Vector;

/** Covariance, correlation and the least-squares line of y on x. */
final class Regression extends Moments<Regression.State> {
    private static final int WIDTH = 6;

    record State(double count, double meanY, double meanX, double syy, double sxx, double sxy) {
        double populationCovariance() {
            return sxy / count;
        }

        @Nullable
        Double sampleCovariance() {
            return count < 2 ? null : sxy / (count - 1);
        }

        @Nullable
        Double correlation() {
            return sxx == 0 || syy == 0 ? null : Math.max(-1, Math.min(1, sxy / (Math.sqrt(sxx) * Math.sqrt(syy))));
        }

        @Nullable
        Double slope() {
            return sxx == 0 ? null : sxy / sxx;
        }

        @Nullable
        Double intercept() {
            return sxx == 0 ? null : meanY - meanX * sxy / sxx;
        }

        @Nullable
        Double determination() {
            if (sxx == 0) {
                return null;
            }
            return syy == 0 ? 1 : Math.min(1, sxy / sxx * (sxy / syy));
        }
    }

    Regression(Formula<State> formula) {
        super(WIDTH, formula);
    }

    @Override
    public void add(Vector[] arguments, Groups groups) {
        double[] ys = ((DoubleVector) arguments[0]).values();
        double[] xs = ((DoubleVector) arguments[1]).values();
        int[] ids = groups.ids();
        for (int i = 0; i < groups.rowCount(); i++) {
            combine(ids[i] * WIDTH, new State(1, ys[i], xs[i], 0, 0, 0));
        }
    }

    @Override
    State stateAt(int index) {
        double[] s = states;
        return new State(s[index], s[index + 1], s[index + 2], s[index + 3], s[index + 4], s[index + 5]);
    }

    @Override
    void combine(int index, State other) {
        double[] s = states;
        double count = s[index];
        double share = other.count() / (count + other.count());
        double dy = other.meanY() - s[index + 1];
        double dx = other.meanX() - s[index + 2];
        s[index] = count + other.count();
        s[index + 1] += share * dy;
        s[index + 2] += share * dx;
        s[index + 3] += other.syy() + count * share * dy * dy;
        s[index + 4] += other.sxx() + count * share * dx * dx;
        s[index + 5] += other.sxy() + count * share * dx * dy;
    }
}
