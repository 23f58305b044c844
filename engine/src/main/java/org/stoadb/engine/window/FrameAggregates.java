package org.stoadb.engine.window;

import java.util.Arrays;
import java.util.Set;
import org.stoadb.engine.aggregate.function.Accumulator;
import org.stoadb.engine.aggregate.function.AggregateFunction;
import org.stoadb.engine.aggregate.function.AggregateFunctions;
import org.stoadb.engine.aggregate.function.Holistic;
import org.stoadb.engine.aggregate.function.OrderSensitive;
import org.stoadb.engine.aggregate.function.OrderStatistic;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.sort.Segments;
import org.stoadb.engine.window.Frame.Exclusion;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Chooses how to compute an aggregate over frames, and computes it for the simplest kinds of frame. */
final class FrameAggregates {
    private static final Set<String> UNMOVED_BY_REPEATS = Set.of("min", "max");

    private FrameAggregates() {}

    static WindowColumn prepare(WindowCall call, Block block) {
        // A sketch for each row would cost more than the exact answer does.
        boolean estimates = call.function().equalsIgnoreCase("approx_count_distinct");
        AggregateFunction function = AggregateFunctions.resolve(
                estimates ? "count" : call.function(),
                call.arguments().stream().map(Expression::type).toList());
        boolean distinct = (call.distinct() || estimates) && !UNMOVED_BY_REPEATS.contains(function.name());
        Frame frame = call.frame();
        AggregateInput input = AggregateInput.of(function, call, block);
        if (distinct && frame.isPrefix()) {
            input = input.withoutRepeatsInPartitions();
            distinct = false;
        }
        if (frame.isWholePartition(!block.order().isEmpty())) {
            return ofPartitions(input, block);
        }

        FrameFinder finder = new FrameFinder(frame, block, input.kept());
        Accumulator accumulator = function.accumulators().get();
        if (distinct && function.name().equals("count") && frame.exclusion() == Exclusion.NO_OTHERS) {
            return distinctCounts(input, finder, block);
        } else if (!distinct && accumulator instanceof OrderStatistic statistic) {
            return orderStatistics(statistic, input, finder, block);
        } else if (distinct || accumulator instanceof Holistic) {
            return new EachFrameAnew(input, finder, distinct, block.context());
        } else if (frame.isPrefix() && !(accumulator instanceof OrderSensitive)) {
            return running(input, finder, block);
        }
        return new SegmentTree(input, finder, block);
    }

    private static WindowColumn ofPartitions(AggregateInput input, Block block) {
        Segments partitions = block.partitions();
        KeptRows kept = input.kept();
        Accumulator accumulator = input.newAccumulator(partitions.count());
        input.addAll(accumulator, partitions.count(), (first, groups, count) -> {
            for (int i = 0; i < count; i++) {
                groups[i] = partitions.at(kept.rowAt(first + i));
            }
        });
        Vector results = finish(accumulator, partitions.count(), input, block);
        for (int partition = 0; partition < partitions.count(); partition++) {
            if (kept.before(partitions.start(partition)) == kept.before(partitions.start(partition + 1))) {
                input.noteEmpty(results, partition);
            }
        }
        return (firstRow, count, target) -> {
            int[] groups = new int[count];
            for (int i = 0; i < count; i++) {
                groups[i] = partitions.at(firstRow + i);
            }
            target.gather(results, groups, count);
        };
    }

    /** Each position gets a group, into which the one before it is merged. A last group stays empty. */
    private static WindowColumn running(AggregateInput input, FrameFinder finder, Block block) {
        Segments partitions = block.partitions();
        KeptRows kept = input.kept();
        int empty = kept.count();
        Accumulator accumulator = input.newAccumulator(empty + 1);
        input.addEachToOwnGroup(accumulator, 0);
        Merges merges = new Merges(accumulator, accumulator);
        for (int partition = 0; partition < partitions.count(); partition++) {
            merges.chain(kept.before(partitions.start(partition)), kept.before(partitions.start(partition + 1)));
        }
        merges.flush();
        Vector results = finish(accumulator, empty + 1, input, block);
        input.noteEmpty(results, empty);
        return (firstRow, count, target) -> {
            Frames frames = finder.find(firstRow, count);
            int[] starts = frames.starts()[0];
            int[] groups = frames.ends()[0];
            for (int i = 0; i < count; i++) {
                groups[i] = groups[i] == starts[i] ? empty : groups[i] - 1;
            }
            target.gather(results, groups, count);
        };
    }

    private static Vector finish(Accumulator accumulator, int groupCount, AggregateInput input, Block block) {
        block.reserve(accumulator.retainedBytes());
        Vector results = Vector.of(input.function().resultType().form());
        accumulator.finish(0, groupCount, results);
        block.reserve(results.retainedBytes() - accumulator.retainedBytes());
        return results;
    }

    /** A value is counted where its previous occurrence lies before the frame. */
    private static WindowColumn distinctCounts(AggregateInput input, FrameFinder finder, Block block) {
        int[] afterPrevious = input.previousOccurrences();
        Arrays.setAll(afterPrevious, position -> afterPrevious[position] + 1);
        WaveletMatrix matrix = new WaveletMatrix(afterPrevious, block);
        return (firstRow, count, target) -> {
            Frames frames = finder.find(firstRow, count);
            target.reset(count);
            for (int i = 0; i < count; i++) {
                int start = frames.starts()[0][i];
                ((LongVector) target).values()[i] = matrix.countBelow(start, frames.ends()[0][i], start + 1);
            }
        };
    }

    private static WindowColumn orderStatistics(
            OrderStatistic statistic, AggregateInput input, FrameFinder finder, Block block) {
        int[] positionOfRank = input.sortedPositions();
        int[] ranks = new int[input.kept().count()];
        for (int rank = 0; rank < ranks.length; rank++) {
            ranks[positionOfRank[rank]] = rank;
        }
        WaveletMatrix matrix = new WaveletMatrix(ranks, block);
        return (firstRow, count, target) -> {
            Frames frames = finder.find(firstRow, count);
            target.reset(count);
            for (int i = 0; i < count; i++) {
                int frame = i;
                if (frames.size(frame) == 0) {
                    target.setNull(frame);
                } else {
                    statistic.computeFromRanks(
                            input.arguments(),
                            frames.size(frame),
                            rank -> positionOfRank[matrix.select(frames, frame, rank)],
                            target,
                            frame);
                }
            }
        };
    }
}
