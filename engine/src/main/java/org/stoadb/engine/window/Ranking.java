package org.stoadb.engine.window;

import java.util.function.IntToDoubleFunction;
import org.stoadb.engine.sort.Segments;
import org.stoadb.error.SqlState;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** The functions of a row's place in its partition. */
final class Ranking {
    private Ranking() {}

    static WindowColumn rowNumber(WindowCall call, Block block) {
        Segments partitions = block.partitions();
        return (firstRow, count, target) -> {
            long[] numbers = longs(target, count);
            for (int i = 0, row = firstRow; i < count; i++, row++) {
                numbers[i] = row - partitions.startAround(row) + 1L;
            }
        };
    }

    static WindowColumn rank(WindowCall call, Block block) {
        Segments partitions = block.partitions();
        Segments peers = block.peers();
        return (firstRow, count, target) -> {
            long[] ranks = longs(target, count);
            for (int i = 0, row = firstRow; i < count; i++, row++) {
                ranks[i] = peers.startAround(row) - partitions.startAround(row) + 1L;
            }
        };
    }

    static WindowColumn denseRank(WindowCall call, Block block) {
        Segments partitions = block.partitions();
        Segments peers = block.peers();
        return (firstRow, count, target) -> {
            long[] ranks = longs(target, count);
            for (int i = 0, row = firstRow; i < count; i++, row++) {
                ranks[i] = peers.at(row) - peers.at(partitions.startAround(row)) + 1L;
            }
        };
    }

    static WindowColumn percentRank(WindowCall call, Block block) {
        Segments partitions = block.partitions();
        Segments peers = block.peers();
        return shares(row -> {
            int start = partitions.startAround(row);
            return (double) (peers.startAround(row) - start) / Math.max(1, partitions.endAround(row) - start - 1);
        });
    }

    static WindowColumn cumulativeShare(WindowCall call, Block block) {
        Segments partitions = block.partitions();
        Segments peers = block.peers();
        return shares(row -> {
            int start = partitions.startAround(row);
            return (double) (peers.endAround(row) - start) / (partitions.endAround(row) - start);
        });
    }

    static WindowColumn tile(WindowCall call, Block block) {
        Segments partitions = block.partitions();
        Counts tileCounts = block.counts(call.arguments().get(0));
        return (firstRow, count, target) -> {
            long[] tiles = longs(target, count);
            for (int i = 0, row = firstRow; i < count; i++, row++) {
                int start = partitions.startAround(row);
                if (tileCounts.isNull(row)) {
                    target.setNull(i);
                } else {
                    tiles[i] = 1L + tileOf(row - start, partitions.endAround(row) - start, tileCounts.get(row));
                }
            }
        };
    }

    /** The first tiles take a row more than the others. */
    private static int tileOf(int place, int rowCount, long wantedTiles) {
        if (wantedTiles < 1) {
            throw SqlState.INVALID_ARGUMENT.error("ntile needs a count of at least 1, not " + wantedTiles);
        }
        int tileCount = (int) Math.min(wantedTiles, rowCount);
        int smallSize = rowCount / tileCount;
        int largeCount = rowCount % tileCount;
        return place < largeCount * (smallSize + 1) ? place / (smallSize + 1) : (place - largeCount) / smallSize;
    }

    private static long[] longs(Vector target, int count) {
        target.reset(count);
        return ((LongVector) target).values();
    }

    private static WindowColumn shares(IntToDoubleFunction shareAt) {
        return (firstRow, count, target) -> {
            target.reset(count);
            double[] shares = ((DoubleVector) target).values();
            for (int i = 0; i < count; i++) {
                shares[i] = shareAt.applyAsDouble(firstRow + i);
            }
        };
    }
}
