package org.stoadb.engine.join;

import org.stoadb.engine.key.Partitions;
import org.stoadb.vector.ValueSet;

/**
 * A bit for each possible code, and the first rows in the order of the set bits. A code's place is the number of set
 * bits before it, so there is no hashing, and sorted probes read memory in order.
 */
final class DenseIndex extends JoinIndex {
    private final ValueSet present;
    private final long[] bits;
    private final int[] bitsBeforeWord;
    private final int partitionShift;
    /** Each plus one. */
    private int[] firstRowByRank = {};

    DenseIndex(int rowCount, long codeCount, int partitionCount) {
        super(rowCount);
        this.bits = new long[(int) ((codeCount + 63) >>> 6)];
        this.bitsBeforeWord = new int[bits.length];
        this.present = new ValueSet(0, codeCount - 1, bits);
        int codeBits = Long.SIZE - Long.numberOfLeadingZeros(codeCount - 1);
        this.partitionShift = Math.max(6, codeBits - Integer.numberOfTrailingZeros(partitionCount));
    }

    static long bytesFor(int rowCount, long codeCount) {
        return codeCount / 64 * 12 + 4L * rowCount;
    }

    long[] bits() {
        return bits;
    }

    @Override
    byte partitionOf(long code) {
        return (byte) (code >>> partitionShift);
    }

    @Override
    void reserve(long[] codes, Partitions partitions, int partition) {
        int[] rows = partitions.rows();
        for (int i = partitions.start(partition), end = partitions.end(partition); i < end; i++) {
            long code = codes[rows[i]];
            bits[(int) (code >>> 6)] |= 1L << code;
        }
    }

    @Override
    void seal() {
        int total = 0;
        for (int word = 0; word < bits.length; word++) {
            bitsBeforeWord[word] = total;
            total += Long.bitCount(bits[word]);
        }
        firstRowByRank = new int[total];
    }

    @Override
    void insert(long[] codes, Partitions partitions, int partition) {
        int[] rows = partitions.rows();
        for (int i = partitions.end(partition) - 1, start = partitions.start(partition); i >= start; i--) {
            int rank = rankOf(codes[rows[i]]);
            if (firstRowByRank[rank] != 0) {
                chain(rows[i], firstRowByRank[rank] - 1);
            }
            firstRowByRank[rank] = rows[i] + 1;
        }
    }

    @Override
    int find(long[] codes, int count, int[] probeRows, int[] firstRows) {
        int found = present.select(codes, count, probeRows);
        for (int i = 0; i < found; i++) {
            firstRows[i] = firstRowByRank[rankOf(codes[probeRows[i]])] - 1;
        }
        return found;
    }

    private int rankOf(long code) {
        int word = (int) (code >>> 6);
        return bitsBeforeWord[word] + Long.bitCount(bits[word] & ((1L << code) - 1));
    }
}
