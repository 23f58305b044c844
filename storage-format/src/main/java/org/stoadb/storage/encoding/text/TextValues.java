package org.stoadb.storage.encoding.text;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.SplittableRandom;
import org.stoadb.storage.encoding.buffer.ByteWriter;
import org.stoadb.storage.encoding.integer.IntegerEncoder;
import org.stoadb.type.Bytes;
import org.stoadb.vector.BytesVector;

/** The strings to encode, as slices of one array. A NULL is empty. */
record TextValues(byte[] data, int[] starts, int[] lengths, int count, long byteCount) {
    /** Samples are made of pieces of at most this length, so that one long value cannot fill them. */
    private static final int MAX_PIECE_BYTES = 512;

    static TextValues of(BytesVector vector, int count) {
        int[] starts = vector.starts();
        int[] lengths = vector.lengths();
        if (vector.dictionary() != null || vector.nulls() != null) {
            starts = new int[count];
            lengths = new int[count];
            for (int row = 0; row < count; row++) {
                if (!vector.isNull(row)) {
                    starts[row] = vector.start(row);
                    lengths[row] = vector.length(row);
                }
            }
        }
        return of(vector.data(), starts, lengths, count);
    }

    private static TextValues of(byte[] data, int[] starts, int[] lengths, int count) {
        long byteCount = 0;
        for (int row = 0; row < count; row++) {
            byteCount += lengths[row];
        }
        return new TextValues(data, starts, lengths, count, byteCount);
    }

    /** About that many bytes from all over the values. Different seeds give different samples. */
    TextValues sample(int sampleBytes, int seed) {
        if (byteCount <= sampleBytes) {
            return this;
        }
        SplittableRandom random = new SplittableRandom(seed);
        double meanGap = (double) byteCount / sampleBytes - 1;
        IntArrayList pieceStarts = new IntArrayList();
        IntArrayList pieceLengths = new IntArrayList();
        long gap = 0;
        for (int row = 0; row < count; row++) {
            for (int left = lengths[row]; left > 0; left -= MAX_PIECE_BYTES) {
                if (gap-- == 0) {
                    pieceStarts.add(starts[row] + lengths[row] - left);
                    pieceLengths.add(Math.min(left, MAX_PIECE_BYTES));
                    gap = (long) (2 * meanGap * random.nextDouble() + random.nextDouble());
                }
            }
        }
        return of(data, pieceStarts.elements(), pieceLengths.elements(), pieceStarts.size());
    }

    /** Writes where each value starts, and where the last ends, were they laid end to end. */
    void writeOffsets(long[] scratch, ByteWriter out) {
        scratch[0] = 0;
        for (int row = 0; row < count; row++) {
            scratch[row + 1] = scratch[row] + lengths[row];
        }
        IntegerEncoder.write(scratch, count + 1, out);
    }

    /** The values end to end, cut after {@code maxBytes}. */
    Bytes joined(long maxBytes) {
        ByteWriter out = new ByteWriter();
        writeBytes(maxBytes, out);
        return out.toBytes();
    }

    /** Lays the values end to end, stopping after {@code maxBytes}. */
    void writeBytes(long maxBytes, ByteWriter out) {
        long left = Math.min(maxBytes, byteCount);
        out.reserve(left);
        for (int row = 0; row < count && left > 0; row++) {
            out.putBytes(data, starts[row], (int) Math.min(lengths[row], left));
            left -= lengths[row];
        }
    }
}
