package org.stoadb.tests.analytic;

import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The statistical and ordered aggregates give DuckDB's answers, on groups large, small and empty. */
class RandomAggregatesTest {
    private static final List<String> CALLS = List.of(
            "var_samp(x), var_pop(n), stddev_samp(price), stddev_pop(x), covar_samp(x, n), covar_pop(n, price)",
            "nullif(skewness(x), 'NaN'), kurtosis(x), kurtosis_pop(n), nullif(corr(x, n), 'NaN'), entropy(s)",
            "nullif(regr_slope(x, n), 'NaN'), nullif(regr_intercept(x, n), 'NaN'), regr_r2(x, n), regr_count(x, n)",
            "regr_avgx(x, n), regr_avgy(x, n), regr_sxx(x, n), regr_syy(x, n), regr_sxy(x, n)",
            "median(n), median(x), median(price), median(s), median(d), median(DISTINCT n)",
            "quantile_cont(x, 0.3), quantile_disc(n, 0.1), quantile_disc(wide, 0.75), quantile_disc(s, 1)",
            "percentile_cont(0.9) WITHIN GROUP (ORDER BY x DESC), percentile_disc(0.25) WITHIN GROUP (ORDER BY d DESC)",
            "bool_and(b), bool_or(b), bit_and(n), bit_or(n), bit_xor(n), product(1 + x / 1000)",
            "arg_min(s, id), arg_max(x, id * 7 % 1000), first(s ORDER BY n, id), last(n ORDER BY s DESC, id)",
            "any_value(d ORDER BY id DESC), string_agg(s, '; ' ORDER BY x NULLS FIRST, id), string_agg(DISTINCT s ORDER BY s)");

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("org.stoadb.tests.analytic.Twins#seeds")
    void agreeWithDuckDb(long seed) throws SQLException {
        try (Twins twins = new Twins(seed)) {
            twins.createTable("t", 600);
            for (String calls : CALLS) {
                twins.compare("SELECT " + calls + " FROM t" + twins.oneOf("", " WHERE id < 0"));
                twins.compare("SELECT g, " + calls + " FROM t GROUP BY g");
                twins.compare("SELECT id % 250, " + calls + " FROM t GROUP BY id % 250");
            }
        }
    }
}
