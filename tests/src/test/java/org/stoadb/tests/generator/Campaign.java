package org.stoadb.tests.generator;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.stoadb.bench.DuckDb;
import org.stoadb.tests.Configuration;
import org.stoadb.tests.generator.Twins.Finding;
import org.stoadb.tests.generator.grammar.Coverage;
import org.stoadb.tests.generator.grammar.Feature;
import org.stoadb.tests.generator.grammar.Generator;
import org.stoadb.tests.generator.grammar.Routines;
import org.stoadb.tests.generator.grammar.Trial;

/** Runs rounds of statements, each on fresh databases in another configuration, and keeps the score. */
final class Campaign {
    private static final int STATEMENTS_PER_ROUND = 250;

    private final long seed;
    private final Path folder;
    private final SplittableRandom roundSeeds;
    private final Coverage coverage = new Coverage();
    private final Routines routines;
    private final Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
    private final List<String> differences = new ArrayList<>();
    private int judged;

    /** @param folder gets a script for each round in which the databases did not simply agree */
    Campaign(long seed, Path folder) throws SQLException, IOException {
        this.seed = seed;
        this.folder = Files.createDirectories(folder);
        this.roundSeeds = new SplittableRandom(seed);
        try (Connection duckDb = DuckDb.connect("")) {
            this.routines = new Routines(seed, duckDb, coverage);
        }
    }

    /** Goes on to the end of a wave, which has a round for each configuration. */
    void run(int statements) throws InterruptedException, ExecutionException {
        ExecutorService threads =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            for (int started = 0; judged() < statements; ) {
                List<Future<?>> wave = new ArrayList<>();
                for (Configuration configuration : Configuration.all()) {
                    int round = started++;
                    Generator generator = new Generator(roundSeeds.nextLong(), routines, coverage);
                    wave.add(threads.submit(() -> runRound(round, generator, configuration)));
                }
                for (Future<?> round : wave) {
                    round.get();
                }
            }
        } finally {
            threads.shutdownNow();
        }
    }

    private Void runRound(int round, Generator generator, Configuration configuration)
            throws SQLException, IOException {
        Path file = folder.resolve(seed + "-" + round + ".sql");
        String zone = round % 4 == 3 ? "Etc/GMT+5" : "UTC";
        StringBuilder script =
                new StringBuilder("-- " + configuration.settings() + "\nSET TIME ZONE '" + zone + "';\n");
        try (Twins twins = new Twins(configuration, zone)) {
            boolean inStep = true;
            for (int i = 0; inStep && i < STATEMENTS_PER_ROUND; i++) {
                Trial trial = generator.next();
                Finding finding = twins.run(trial);
                score(trial, finding, configuration, file);
                boolean agreed = finding.verdict() == Verdict.SAME || finding.verdict() == Verdict.FAILED_ALIKE;
                if (!agreed) {
                    script.append(("-- " + finding.verdict() + ": " + finding.detail()).replace('\n', ' ') + "\n");
                }
                if (!agreed || trial.kind().changesData()) {
                    script.append(trial.sql()).append(";\n");
                }
                if (!agreed) {
                    Files.writeString(file, script);
                }
                // DuckDB refuses all work after an internal error.
                inStep = agreed
                        || !(trial.kind().changesData() || finding.detail().contains("INTERNAL"));
            }
        }
        return null;
    }

    private synchronized int judged() {
        return judged;
    }

    private synchronized void score(Trial trial, Finding finding, Configuration configuration, Path file) {
        counts.merge(finding.verdict(), 1, Integer::sum);
        judged += finding.verdict() == Verdict.NO_ORACLE ? 0 : 1;
        if (finding.verdict() == Verdict.SAME) {
            trial.onSuccess().run();
            coverage.add(trial.features());
            coverage.add(Set.of(new Feature("configuration", configuration.name())));
        } else if (finding.verdict() == Verdict.FAILED_ALIKE
                && !finding.detail().isEmpty()) {
            coverage.add(Set.of(new Feature("broken constraint", finding.detail())));
        } else if (finding.verdict() == Verdict.DIFFERENT) {
            differences.add("\n" + file + ": " + trial.sql() + "\n" + finding.detail());
        }
    }

    List<String> differences() {
        return differences;
    }

    List<Feature> unreached() {
        return coverage.unreached();
    }

    double share(Verdict verdict) {
        return counts.getOrDefault(verdict, 0) / (double) judged;
    }

    String report() {
        return coverage + "\nfunctions that DuckDB lacks or defines otherwise: "
                + String.join(", ", routines.unshared())
                + "\nseed " + seed + ", " + judged + " statements:\n"
                + counts.entrySet().stream()
                        .map(entry -> "%8d %s".formatted(entry.getValue(), entry.getKey().description))
                        .collect(joining("\n"));
    }
}
