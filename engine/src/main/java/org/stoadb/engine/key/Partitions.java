package org.stoadb.engine.key;

import org.stoadb.engine.pipeline.QueryContext;

/**
 * Row numbers grouped by partition, and ascending within each.
 *
 * @param starts where each partition begins in {@code rows}, and then where the last one ends
 */
public record Partitions(int[] rows, int[] starts) {
    /** Marks a row that belongs to no partition. */
    public static final byte NONE = -1;

    public static final int MAX_COUNT = 128;
    private static final int ROWS_PER_TASK = 1 << 16;

    /** Sorts rows by the partition given for each, in parallel if there are many. */
    public static Partitions of(byte[] partitionOfRow, int rowCount, int partitionCount, QueryContext context) {
        int tasks = Math.max(1, Math.min(context.threads(), rowCount / ROWS_PER_TASK));
        int[][] positions = new int[tasks][partitionCount + 1];
        context.inParallelIf(
                tasks > 1,
                tasks,
                task -> count(
                        partitionOfRow,
                        border(rowCount, task, tasks),
                        border(rowCount, task + 1, tasks),
                        positions[task]));
        int[] starts = new int[partitionCount + 1];
        int position = 0;
        for (int partition = 0; partition < partitionCount; partition++) {
            for (int[] ofTask : positions) {
                int count = ofTask[partition + 1];
                ofTask[partition + 1] = position;
                position += count;
            }
            starts[partition + 1] = position;
        }
        int[] rows = new int[position];
        context.inParallelIf(
                tasks > 1,
                tasks,
                task -> place(
                        partitionOfRow,
                        border(rowCount, task, tasks),
                        border(rowCount, task + 1, tasks),
                        positions[task],
                        rows));
        return new Partitions(rows, starts);
    }

    public static Partitions ofHashes(long[] hashes, int rowCount, int partitionCount, QueryContext context) {
        byte[] partitionOfRow = new byte[rowCount];
        for (int row = 0; row < rowCount; row++) {
            partitionOfRow[row] = ofHash(hashes[row], partitionCount);
        }
        return of(partitionOfRow, rowCount, partitionCount, context);
    }

    /** A partition below {@code partitionCount}, a power of two, from bits of a hash that {@link CodeMap} mixes away. */
    public static byte ofHash(long hash, int partitionCount) {
        return (byte) (hash & (partitionCount - 1));
    }

    public int count() {
        return starts.length - 1;
    }

    public int start(int partition) {
        return starts[partition];
    }

    public int end(int partition) {
        return starts[partition + 1];
    }

    private static int border(int rowCount, int task, int tasks) {
        return (int) ((long) rowCount * task / tasks);
    }

    private static void count(byte[] partitionOfRow, int from, int to, int[] counts) {
        for (int row = from; row < to; row++) {
            counts[partitionOfRow[row] + 1]++;
        }
    }

    private static void place(byte[] partitionOfRow, int from, int to, int[] positions, int[] rows) {
        for (int row = from; row < to; row++) {
            if (partitionOfRow[row] != NONE) {
                rows[positions[partitionOfRow[row] + 1]++] = row;
            }
        }
    }
}
