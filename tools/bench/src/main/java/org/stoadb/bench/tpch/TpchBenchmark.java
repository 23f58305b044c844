package org.stoadb.bench.tpch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.stoadb.bench.Comparison;
import org.stoadb.bench.DuckDb;
import org.stoadb.bench.QueryRace;

/** Loads TPC-H into both databases, reopens them and races the queries. Fails if an answer differs. */
public final class TpchBenchmark {
    private final Path data;
    private final Path stoaFile;
    private final Path duckDbFile;

    private TpchBenchmark(Path folder, double scale) {
        this.data = folder.resolve("scale-" + scale);
        this.stoaFile = folder.resolve("tpch.stoa");
        this.duckDbFile = folder.resolve("tpch.duckdb");
    }

    /** Takes a folder to work in, and then if wanted the scale and the number of hot runs. */
    public static void main(String[] arguments) throws IOException, SQLException {
        double scale = arguments.length > 1 ? Double.parseDouble(arguments[1]) : 1;
        int hotRuns = arguments.length > 2 ? Math.max(1, Integer.parseInt(arguments[2])) : 5;
        TpchBenchmark benchmark = new TpchBenchmark(Path.of(arguments[0]), scale);
        benchmark.generate(scale);
        System.out.printf(
                "TPC-H at scale %s, Java %s, %d cores. A ratio above 1 is in Stoa's favour.%n%n",
                scale, Runtime.version(), Runtime.getRuntime().availableProcessors());
        benchmark.compareLoads();
        System.exit(benchmark.compareQueries(hotRuns) ? 0 : 1);
    }

    /** The folder gets its name only when whole, so that an interrupted run leaves no short table. */
    private void generate(double scale) throws IOException {
        if (!Files.isDirectory(data)) {
            Path partial = Files.createDirectories(data.resolveSibling("partial"));
            TpchData.write(scale, partial);
            Files.move(partial, data);
        }
    }

    private void compareLoads() throws IOException, SQLException {
        Files.deleteIfExists(stoaFile);
        Files.deleteIfExists(duckDbFile);
        Comparison load = new Comparison(load(openStoa()), load(openDuckDb()));
        print("", Comparison.HEADING);
        print("load, ms", load);
        print("size, MB", new Comparison(Files.size(stoaFile) / 1e6, Files.size(duckDbFile) / 1e6));
    }

    /** The milliseconds from an open, empty database to a closed, full one. */
    private double load(Connection connection) throws SQLException {
        long start = System.nanoTime();
        try (connection) {
            TpchData.load(connection, data);
        }
        return (System.nanoTime() - start) / 1e6;
    }

    /** Runs all the queries once, and then each of them again several times. */
    private boolean compareQueries(int hotRuns) throws SQLException {
        List<QueryRace> first;
        List<QueryRace> hot;
        try (Connection stoa = openStoa();
                Connection duckDb = openDuckDb()) {
            first = round(stoa, duckDb, 1);
            hot = round(stoa, duckDb, hotRuns);
        }
        System.out.printf("%n%-10s %29s   %29s%n", "", "first run, ms", "hot run, ms");
        print("", Comparison.HEADING + "   " + Comparison.HEADING);
        boolean allRight = true;
        for (int i = 0; i < TpchQueries.COUNT; i++) {
            Optional<String> difference = first.get(i).difference().or(hot.get(i)::difference);
            String verdict = difference.map(text -> "   WRONG: " + text).orElse("");
            print("Q" + (i + 1), first.get(i).millis() + "   " + hot.get(i).millis() + verdict);
            allRight &= difference.isEmpty();
        }
        print("geo. mean", geometricMean(first) + "   " + geometricMean(hot));
        return allRight;
    }

    private static List<QueryRace> round(Connection stoa, Connection duckDb, int runs) throws SQLException {
        List<QueryRace> races = new ArrayList<>();
        for (int number = 1; number <= TpchQueries.COUNT; number++) {
            races.add(QueryRace.run(stoa, duckDb, TpchQueries.text(number), runs));
        }
        return races;
    }

    private static Comparison geometricMean(List<QueryRace> races) {
        return Comparison.geometricMean(races.stream().map(QueryRace::millis).toList());
    }

    private Connection openStoa() throws SQLException {
        return DriverManager.getConnection("jdbc:stoa:" + stoaFile);
    }

    private Connection openDuckDb() throws SQLException {
        return DuckDb.connect(duckDbFile.toString());
    }

    private static void print(String label, Object figures) {
        System.out.printf(Locale.ROOT, "%-10s %s%n", label, figures);
    }
}
