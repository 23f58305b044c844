package org.stoadb.tests.analytic;

import java.sql.SQLException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random functions over random windows give DuckDB's answers. */
class RandomWindowsTest {
    private static final int QUERIES_PER_SEED = 20;

    private Twins twins;

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("org.stoadb.tests.analytic.Twins#seeds")
    void agreeWithDuckDb(long seed) throws SQLException {
        try (Twins opened = new Twins(seed)) {
            twins = opened;
            twins.createTable("t", 500);
            for (int i = 0; i < QUERIES_PER_SEED; i++) {
                twins.compare("SELECT id, " + call() + ", " + call() + " FROM t");
            }
            for (String function : new String[] {"row_number", "rank", "dense_rank"}) {
                twins.compare("SELECT * FROM (SELECT id, " + function + "() OVER (" + partition()
                        + order(function.equals("row_number")) + ") AS place FROM t) ranked WHERE place <= "
                        + (1 + twins.below(4)));
            }
        }
    }

    /** A function that depends on the order of peers gets an order without them. */
    private String call() {
        String value = twins.oneOf("n", "x", "s", "wide", "d");
        String nulls = twins.oneOf("", " IGNORE NULLS");
        return switch (twins.below(10)) {
            case 0 -> twins.oneOf("rank", "dense_rank", "percent_rank", "cume_dist") + "()" + over(order(false));
            case 1 -> twins.oneOf("row_number()", "ntile(7)", "ntile(1000)") + over(order(true));
            case 2 ->
                twins.oneOf("lag(", "lead(") + twins.oneOf(value, value + ", 3", "n, 2, -1", "n, id % 4, g") + nulls
                        + ")" + over(order(true));
            case 3 ->
                twins.oneOf("first_value(" + value, "last_value(" + value, "nth_value(" + value + ", 3") + nulls + ")"
                        + over(order(true) + frame(twins.oneOf("ROWS", "GROUPS"), "2", "5", "id % 3"));
            case 4 -> "string_agg(s, '|')" + filter() + over(order(true) + frame("ROWS", "1", "4"));
            case 5 -> aggregate() + over(twins.oneOf("", order(false)));
            case 6 -> aggregate() + over(order(true) + frame("ROWS", "0", "3", "70", "id % 5"));
            case 7 -> aggregate() + over(order(false) + frame("GROUPS", "0", "1", "6"));
            case 8 ->
                aggregate() + over("ORDER BY " + key(twins.oneOf("n", "x", "price")) + frame("RANGE", "0", "2", "15"));
            default ->
                aggregate() + over("ORDER BY " + key("d") + frame("RANGE", "INTERVAL '7' DAY", "INTERVAL '1' MONTH"));
        };
    }

    private String aggregate() {
        return twins.oneOf(
                        "count(*)",
                        "count(s)",
                        "sum(n)",
                        "sum(wide)",
                        "sum(price)",
                        "avg(x)",
                        "min(s)",
                        "max(d)",
                        "min(x)",
                        "count(DISTINCT s)",
                        "sum(DISTINCT n)",
                        "median(x)",
                        "quantile_disc(s, 0.25)",
                        "quantile_cont(n, 0.9)",
                        "var_samp(x)",
                        "covar_pop(x, n)",
                        "bool_and(b)",
                        "bit_xor(n)",
                        "arg_max(s, id)")
                + filter();
    }

    private String filter() {
        return twins.oneOf("", "", " FILTER (WHERE b)");
    }

    private String over(String orderAndFrame) {
        return " OVER (" + partition() + orderAndFrame + ")";
    }

    private String partition() {
        return twins.oneOf("", "PARTITION BY g ", "PARTITION BY s, b ");
    }

    private String order(boolean unique) {
        return "ORDER BY " + key(twins.oneOf("n", "x", "s", "wide")) + (unique ? ", id" : "");
    }

    private String key(String column) {
        return column + twins.oneOf("", " DESC") + twins.oneOf("", " NULLS FIRST");
    }

    private String frame(String unit, String... offsets) {
        String[] bounds = {
            "UNBOUNDED PRECEDING", "? PRECEDING", "CURRENT ROW", "? FOLLOWING", "UNBOUNDED FOLLOWING",
        };
        int start = twins.below(4);
        int end = Math.max(1, start + twins.below(bounds.length - start));
        return " " + unit + " BETWEEN " + bounds[start].replace("?", twins.oneOf(offsets)) + " AND "
                + bounds[end].replace("?", twins.oneOf(offsets))
                + twins.oneOf("", "", "", " EXCLUDE CURRENT ROW", " EXCLUDE GROUP", " EXCLUDE TIES");
    }
}
