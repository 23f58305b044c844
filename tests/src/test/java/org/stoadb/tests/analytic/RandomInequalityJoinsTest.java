package org.stoadb.tests.analytic;

import java.sql.SQLException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Range joins of every kind, and ASOF joins, give DuckDB's answers. */
class RandomInequalityJoinsTest {
    private static final int ROUNDS_PER_SEED = 8;

    private Twins twins;

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("org.stoadb.tests.analytic.Twins#seeds")
    void agreeWithDuckDb(long seed) throws SQLException {
        try (Twins opened = new Twins(seed)) {
            twins = opened;
            twins.createTable("l", 150);
            twins.createTable("r", 130);
            for (int i = 0; i < ROUNDS_PER_SEED; i++) {
                twins.compare("SELECT l.id, count(*), sum(r.id) FROM l " + twins.oneOf("", "LEFT", "RIGHT", "FULL")
                        + " JOIN r ON " + condition() + " GROUP BY l.id");
                twins.compare("SELECT id FROM l WHERE " + twins.oneOf("", "NOT") + " EXISTS (SELECT 1 FROM r WHERE "
                        + condition() + ")");
                twins.compare("SELECT id, EXISTS (SELECT 1 FROM r WHERE " + condition() + ") FROM l");
                // Of right rows that tie any may match, so only the value that they tie on is compared.
                String column = column();
                twins.compare("SELECT l.id, r." + column + " FROM l ASOF " + twins.oneOf("", "LEFT") + " JOIN r ON "
                        + twins.oneOf("", "l.g = r.g AND ", "l.g = r.g AND l.b = r.b AND ") + inequality(column));
            }
        }
    }

    private String condition() {
        return inequality(column())
                + twins.oneOf("", " AND " + inequality(column()), " AND l.n BETWEEN r.n - 2 AND r.n + r.g")
                + twins.oneOf("", "", " AND l.g = r.g", " AND (l.id + r.id) % 3 = 0");
    }

    private String column() {
        return twins.oneOf("n", "x", "price", "wide", "s", "d");
    }

    private String inequality(String column) {
        return "l." + column + twins.oneOf(" < ", " <= ", " > ", " >= ") + "r." + column;
    }
}
