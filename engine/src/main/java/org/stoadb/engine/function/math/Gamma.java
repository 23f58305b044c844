package org.stoadb.engine.function.math;

import org.stoadb.engine.function.Registry;

/** The gamma function, by Stirling's series. */
public final class Gamma {
    /** From here on the series below is accurate to a double's last digit. */
    private static final double LARGE = 15;

    private static final double HALF_LOG_TWO_PI = Math.log(2 * Math.PI) / 2;

    private Gamma() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("Mathematics", Gamma.class);
        section.define("gamma(x)", "The gamma function, which is (x - 1)! for whole numbers.")
                .partial("DOUBLE -> DOUBLE", "gamma")
                .example("gamma(5)", "24.0");
        section.define("lgamma(x)", "The natural logarithm of its size.")
                .partial("DOUBLE -> DOUBLE", "logGamma")
                .example("lgamma(2)", "0.0");
    }

    public static double gamma(double x) {
        if (x <= 0) {
            return reflection(x) / gamma(1 - x);
        } else if (!(x < 172)) {
            return x * Double.POSITIVE_INFINITY;
        }
        // Whole numbers come down to 1, and so are exact; others go to where the series starts.
        double base = x % 1 == 0 ? 1 : LARGE + x % 1;
        double value = base == 1 ? 1 : Math.exp(stirling(base));
        long steps = Math.round(x - base);
        for (long i = 0; i < Math.abs(steps); i++) {
            value = steps > 0 ? value * (base + i) : value / (x + i);
        }
        return value;
    }

    public static double logGamma(double x) {
        if (x <= 0) {
            return Math.log(Math.abs(reflection(x))) - logGamma(1 - x);
        }
        return x < LARGE || Double.isInfinite(x) ? Math.log(gamma(x)) : stirling(x);
    }

    private static double reflection(double x) {
        return Math.PI / Math.sin(Math.PI * (Mathematics.require(x % 1 != 0, "gamma", x) % 2));
    }

    private static double stirling(double x) {
        double step = 1 / (x * x);
        double series = 1.0 / 12 - step * (1.0 / 360 - step * (1.0 / 1260 - step * (1.0 / 1680 - step / 1188)));
        return (x - 0.5) * Math.log(x) - x + HALF_LOG_TWO_PI + series / x;
    }
}
