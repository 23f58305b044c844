package org.stoadb.tests.sqlite;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stoadb.tests.sqlite.SqliteFile.Difference;
import org.stoadb.tests.sqlite.SqliteFile.Outcome;

/** SQLite's sqllogictest. The properties sqlite.files, sqlite.share and sqlite.seed choose the long run's sample. */
class SqliteSuiteTest {
    @ParameterizedTest(name = "select{0}")
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void passesTheSelectFilesWhole(int number) {
        Outcome outcome = new SqliteFile("test/select" + number + ".test").run(() -> true);

        assertThat(outcome.queryCount()).isGreaterThan(700);
        assertThat(outcome.differences()).isEmpty();
    }

    @Test
    @Tag("long")
    void passesASampleOfEveryFolder() throws IOException {
        double share = Double.parseDouble(System.getProperty("sqlite.share", "0.1"));
        long seed = Long.getLong("sqlite.seed", 1);
        List<Outcome> outcomes = SqliteFile.all().parallelStream()
                .filter(file -> file.name().matches(System.getProperty("sqlite.files", ".*")))
                .map(file -> {
                    Random random = new Random(seed * 31 + file.name().hashCode());
                    return file.run(() -> random.nextDouble() < share);
                })
                .toList();
        long queryCount = outcomes.stream().mapToLong(Outcome::queryCount).sum();
        List<Difference> differences = outcomes.stream()
                .flatMap(outcome -> outcome.differences().stream())
                .toList();
        Path report = Files.write(
                Path.of("target", "sqlite-differences.txt"),
                differences.stream().map(Difference::toString).toList());
        System.out.printf(
                "%,d queries ran; %,d records differ, listed in %s%n", queryCount, differences.size(), report);

        assertThat(differences.size()).as("records that differ").isLessThanOrEqualTo((int) (queryCount / 1000));
    }
}
