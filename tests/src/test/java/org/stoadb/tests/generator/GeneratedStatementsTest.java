package org.stoadb.tests.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Random statements on random tables give DuckDB's results. */
class GeneratedStatementsTest {
    private static final long SEED = Long.getLong("generator.seed", 1);
    private static final int STATEMENTS = Integer.getInteger("generator.statements", 2_000);
    private static final int ENOUGH_TO_REACH_EVERYTHING = 50_000;

    @Test
    void agreeWithDuckDb() throws Exception {
        Campaign campaign = new Campaign(SEED, Path.of("target", "generator"));
        campaign.run(STATEMENTS);
        System.out.println(campaign.report());

        assertThat(campaign.differences()).isEmpty();
        // Errors must not come to hide the results.
        assertThat(campaign.share(Verdict.SAME)).isGreaterThan(0.9);
        assertThat(campaign.share(Verdict.ONLY_STOA_FAILED)).isLessThan(0.005);
        if (STATEMENTS >= ENOUGH_TO_REACH_EVERYTHING) {
            assertThat(campaign.unreached()).isEmpty();
        }
    }
}
