package org.stoadb.engine.sort;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.type.Hashing;
import org.stoadb.vector.Vector;

/** Rows sampled from sorted runs, at which all the runs are cut into buckets of about one size. */
final class Splitters {
    private static final int SAMPLES_PER_BUCKET = 64;

    private final List<RowBuffer> runs;
    private final List<SortKey> keys;
    private final boolean splitTies;
    private final Place[] splitters;

    private record Place(int run, int row) {}

    /** @param splitTies whether rows with equal keys may go to different buckets, which then keep their input order */
    Splitters(
            List<RowBuffer> runs,
            long rowCount,
            List<SortKey> keys,
            int bucketCount,
            boolean splitTies,
            QueryContext context) {
        this.runs = runs;
        this.keys = keys;
        this.splitTies = splitTies;
        this.splitters = new Place[bucketCount - 1];
        if (bucketCount > 1) {
            List<Place> sample = sample(rowCount, Math.max(1, rowCount / bucketCount / SAMPLES_PER_BUCKET));
            int[] order = sort(sample, context);
            for (int i = 0; i < splitters.length; i++) {
                splitters[i] = sample.get(order[(int) ((i + 1L) * sample.size() / bucketCount)]);
            }
        }
    }

    /** One row from anywhere in each stride: at fixed steps, runs that are alike would all give the same keys. */
    private List<Place> sample(long rowCount, long stride) {
        List<Place> sample = new ArrayList<>();
        int run = 0;
        long runStart = 0;
        for (long start = 0; start + stride <= rowCount; start += stride) {
            long position = start + Math.floorMod(Hashing.of(start), stride);
            while (position >= runStart + runs.get(run).rowCount()) {
                runStart += runs.get(run++).rowCount();
            }
            sample.add(new Place(run, (int) (position - runStart)));
        }
        return sample;
    }

    private int[] sort(List<Place> sample, QueryContext context) {
        Vector[] columns = new Vector[keys.size()];
        for (int key = 0; key < columns.length; key++) {
            int column = keys.get(key).column();
            columns[key] = Vector.of(runs.get(0).column(column).form());
            for (int i = 0; i < sample.size(); i++) {
                Place place = sample.get(i);
                columns[key].append(i, runs.get(place.run()).column(column), place.row(), 1);
            }
        }
        List<SortKey> sampleKeys = IntStream.range(0, columns.length)
                .mapToObj(key -> keys.get(key).onColumn(key))
                .toList();
        try (RowSorter sorter = new RowSorter(sampleKeys, context)) {
            return sorter.sort(Batch.of(sample.size(), columns));
        }
    }

    /** Where each bucket starts in a run, and then the run's end. */
    int[] cut(int run) {
        int[] cuts = new int[splitters.length + 2];
        cuts[cuts.length - 1] = runs.get(run).rowCount();
        cutBetween(run, cuts, 0, cuts.length - 1);
        return cuts;
    }

    private void cutBetween(int run, int[] cuts, int lower, int upper) {
        if (upper - lower < 2) {
            return;
        }
        int middle = (lower + upper) >>> 1;
        int low = cuts[lower];
        int high = cuts[upper];
        while (low < high) {
            int row = (low + high) >>> 1;
            if (precedes(run, row, splitters[middle - 1])) {
                low = row + 1;
            } else {
                high = row;
            }
        }
        cuts[middle] = low;
        cutBetween(run, cuts, lower, middle);
        cutBetween(run, cuts, middle, upper);
    }

    private boolean precedes(int run, int row, Place splitter) {
        RowBuffer left = runs.get(run);
        RowBuffer right = runs.get(splitter.run());
        for (SortKey key : keys) {
            int comparison = key.compare(left.column(key.column()), row, right.column(key.column()), splitter.row());
            if (comparison != 0) {
                return comparison < 0;
            }
        }
        return splitTies && (run == splitter.run() ? row < splitter.row() : run < splitter.run());
    }
}
