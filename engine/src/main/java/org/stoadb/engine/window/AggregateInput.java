package org.stoadb.engine.window;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.aggregate.function.Accumulator;
import org.stoadb.engine.aggregate.function.AggregateFunction;
import org.stoadb.engine.aggregate.function.Groups;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.sort.RowSorter;
import org.stoadb.engine.sort.Segments;
import org.stoadb.engine.sort.SortKey;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** The arguments of an aggregate for those rows of a block that count: not filtered out, and not skipped as NULL. */
final class AggregateInput {
    private final AggregateFunction function;
    private final Block block;
    private final Vector[] ofEveryRow;
    private final KeptRows kept;
    private final Vector[] arguments;

    /** Writes the group of each of some consecutive positions. */
    interface Grouping {
        void assign(int firstPosition, int[] groups, int count);
    }

    private AggregateInput(AggregateFunction function, Block block, Vector[] ofEveryRow, boolean @Nullable [] skipped) {
        this.function = function;
        this.block = block;
        this.ofEveryRow = ofEveryRow;
        this.kept = new KeptRows(block, skipped);
        this.arguments = Arrays.stream(ofEveryRow).map(kept::compact).toArray(Vector[]::new);
    }

    static AggregateInput of(AggregateFunction function, WindowCall call, Block block) {
        Vector[] values = new Vector[call.arguments().size()];
        Arrays.setAll(
                values,
                i -> block.evaluate(Expressions.cast(
                        call.arguments().get(i), function.parameterTypes().get(i))));
        int mustHaveValues = Math.max(function.argumentsThatMustHaveValues(), call.ignoreNulls() ? 1 : 0);
        List<boolean[]> reasons = new ArrayList<>();
        for (int i = 0; i < mustHaveValues; i++) {
            boolean[] nulls = values[i].nulls();
            if (nulls != null) {
                reasons.add(nulls);
            }
        }
        if (call.filter() != null) {
            long[] passes = ((LongVector) block.evaluate(Expressions.isTrue(call.filter()))).values();
            boolean[] fails = new boolean[block.rowCount()];
            for (int row = 0; row < fails.length; row++) {
                fails[row] = passes[row] == 0;
            }
            reasons.add(fails);
        }
        return new AggregateInput(function, block, values, reasons.isEmpty() ? null : any(reasons, block.rowCount()));
    }

    private static boolean[] any(List<boolean[]> flagArrays, int count) {
        boolean[] any = new boolean[count];
        for (boolean[] flags : flagArrays) {
            for (int row = 0; row < count; row++) {
                any[row] |= flags[row];
            }
        }
        return any;
    }

    AggregateFunction function() {
        return function;
    }

    KeptRows kept() {
        return kept;
    }

    /** The arguments, by position. */
    Vector[] arguments() {
        return arguments;
    }

    Accumulator newAccumulator(int groupCount) {
        Accumulator accumulator = function.accumulators().get();
        accumulator.resize(groupCount);
        return accumulator;
    }

    /** Mends the result of a group that had no rows. */
    void noteEmpty(Vector results, int row) {
        if (function.nullIfEmpty()) {
            results.setNull(row);
        }
    }

    void addAll(Accumulator accumulator, int groupCount, Grouping grouping) {
        int[] groups = new int[Math.min(Batch.MAX_ROWS, kept.count())];
        Vector[] slices = newArgumentVectors();
        for (int first = 0; first < kept.count(); first += groups.length) {
            int count = Math.min(groups.length, kept.count() - first);
            for (int i = 0; i < slices.length; i++) {
                slices[i].slice(arguments[i], first, count);
            }
            grouping.assign(first, groups, count);
            accumulator.add(slices, new Groups(groups, count, groupCount));
        }
    }

    void addEachToOwnGroup(Accumulator accumulator, int firstGroup) {
        addAll(accumulator, firstGroup + kept.count(), (first, groups, count) -> {
            for (int i = 0; i < count; i++) {
                groups[i] = firstGroup + first + i;
            }
        });
    }

    Vector[] newArgumentVectors() {
        return Arrays.stream(arguments).map(vector -> Vector.of(vector.form())).toArray(Vector[]::new);
    }

    /** The positions in the order of their arguments, at the start of the array. */
    int[] sortedPositions() {
        block.reserve((long) Integer.BYTES * kept.count());
        try (RowSorter sorter = new RowSorter(argumentKeys(), block.context())) {
            return sorter.sort(Batch.of(kept.count(), arguments));
        }
    }

    /** For each position, the last one before it with the same arguments, or -1. */
    int[] previousOccurrences() {
        int[] order = sortedPositions();
        RowBuffer sorted = new RowBuffer(function.parameterTypes());
        sorted.append(Batch.of(kept.count(), arguments), order, kept.count());
        Segments equal = Segments.of(sorted.asBatch(), argumentKeys());
        int[] previous = new int[kept.count()];
        for (int rank = 0; rank < previous.length; rank++) {
            previous[order[rank]] = equal.startAround(rank) == rank ? -1 : order[rank - 1];
        }
        return previous;
    }

    /** Keeps only the first row with the same arguments in each partition. */
    AggregateInput withoutRepeatsInPartitions() {
        int[] previous = previousOccurrences();
        boolean[] skipped = new boolean[block.rowCount()];
        Arrays.fill(skipped, true);
        for (int position = 0; position < previous.length; position++) {
            int row = kept.rowAt(position);
            skipped[row] = previous[position] >= kept.before(block.partitions().startAround(row));
        }
        return new AggregateInput(function, block, ofEveryRow, skipped);
    }

    private List<SortKey> argumentKeys() {
        return IntStream.range(0, arguments.length).mapToObj(SortKey::ascending).toList();
    }
}
