package org.stoadb.bench;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** One figure of both databases, of which less is better. */
public record Comparison(double stoa, double duckDb) {
    public static final String HEADING = String.format(Locale.ROOT, "%10s %10s %7s", "Stoa", "DuckDB", "ratio");

    public static Comparison geometricMean(List<Comparison> all) {
        return new Comparison(geometricMean(all, Comparison::stoa), geometricMean(all, Comparison::duckDb));
    }

    /** The figures, and how many times better Stoa's is. */
    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%10.1f %10.1f %6.2fx", stoa, duckDb, duckDb / stoa);
    }

    private static double geometricMean(List<Comparison> all, ToDoubleFunction<Comparison> side) {
        return Math.exp(all.stream().mapToDouble(side).map(Math::log).average().orElseThrow());
    }
}
