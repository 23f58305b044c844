package org.stoadb.storage.statistics;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
import org.stoadb.vector.Vector;

/**
 * A summary of one chunk or, once merged, of several in a row.
 *
 * @param min the least value, boxed as by {@link Vector#value}, or null if every row is NULL. Text of more than 64
 *     bytes is shortened, so that it is only a bound, and perhaps not valid UTF-8
 * @param max the greatest value, likewise
 * @param ascending whether no row is NULL or less than the row before
 */
public record ChunkStatistics(
        long rowCount,
        long nullCount,
        @Nullable Object min,
        @Nullable Object max,
        boolean ascending,
        DistinctSketch distinct) {
    /** The statistics of no rows. */
    public static final ChunkStatistics EMPTY = ofNulls(0);

    public static ChunkStatistics ofNulls(long rowCount) {
        return new ChunkStatistics(rowCount, rowCount, null, null, rowCount == 0, DistinctSketch.EMPTY);
    }

    /** Summarizes the first rows of a vector. */
    public static ChunkStatistics of(Vector values, int rowCount) {
        return StatisticsCollector.collect(values, rowCount);
    }

    /** The least of a chunk of longs; above {@link #maxLong} if every row is NULL. */
    public long minLong() {
        return min == null ? Long.MAX_VALUE : (Long) min;
    }

    public long maxLong() {
        return max == null ? Long.MIN_VALUE : (Long) max;
    }

    /** About how many values differ, NULL aside. */
    public long distinctCount() {
        return Math.min(distinct.estimate(), rowCount - nullCount);
    }

    /** The statistics of these rows followed by the next ones. */
    public ChunkStatistics merge(ChunkStatistics next) {
        boolean inOrder = max == null || next.min == null || Bounds.compare(max, next.min) <= 0;
        return new ChunkStatistics(
                rowCount + next.rowCount,
                nullCount + next.nullCount,
                Bounds.least(min, next.min),
                Bounds.greatest(max, next.max),
                ascending && next.ascending && inOrder,
                distinct.merge(next.distinct));
    }

    public byte[] toBytes() {
        int size = 2 * Long.BYTES + 1 + Bounds.serializedBytes(min) + Bounds.serializedBytes(max);
        ByteBuffer out = ByteBuffer.allocate(size + distinct.serializedBytes()).order(ByteOrder.LITTLE_ENDIAN);
        out.putLong(rowCount).putLong(nullCount).put((byte) (ascending ? 1 : 0));
        Bounds.write(min, out);
        Bounds.write(max, out);
        distinct.write(out);
        return out.array();
    }

    public static ChunkStatistics fromBytes(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        long rowCount = in.getLong();
        long nullCount = in.getLong();
        boolean ascending = in.get() != 0;
        return new ChunkStatistics(
                rowCount, nullCount, Bounds.read(in), Bounds.read(in), ascending, DistinctSketch.read(in));
    }
}
