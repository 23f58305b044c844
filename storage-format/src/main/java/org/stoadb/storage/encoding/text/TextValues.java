package org.stoadb.storage.encoding.text;

import java.util.Arrays;
import org.stoadb.storage.encoding.buffer.ByteWriter;
import org.stoadb.storage.encoding.integer.IntegerEncoder;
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
        // Whole values, or long ones' pieces, are taken in stretches with gaps between them.
        long gapBytes = MAX_PIECE_BYTES * (byteCount - sampleBytes) / sampleBytes;
        long toSkip = gapBytes * (seed % 8) / 8;
        int[] pieceStarts = new int[256];
        int[] pieceLengths = new int[256];
        int pieces = 0;
        int taken = 0;
        for (int row = 0; row < count; row++) {
            int length = lengths[row];
            int at = length > MAX_PIECE_BYTES || toSkip >= length ? (int) Math.min(toSkip, length) : 0;
            toSkip = at < length ? 0 : toSkip - length;
            while (at < length) {
                if (pieces == pieceStarts.length) {
                    pieceStarts = Arrays.copyOf(pieceStarts, 2 * pieces);
                    pieceLengths = Arrays.copyOf(pieceLengths, 2 * pieces);
                }
                int piece = Math.min(length - at, MAX_PIECE_BYTES);
                pieceStarts[pieces] = starts[row] + at;
                pieceLengths[pieces++] = piece;
                at += piece;
                taken += piece;
                if (taken >= MAX_PIECE_BYTES) {
                    toSkip = gapBytes * taken / MAX_PIECE_BYTES;
                    taken = 0;
                    int skipped = (int) Math.min(toSkip, length - at);
                    at += skipped;
                    toSkip -= skipped;
                }
            }
        }
        return of(data, pieceStarts, pieceLengths, pieces);
    }

    /** Writes where each value starts, and where the last ends, were they laid end to end. */
    void writeOffsets(long[] scratch, ByteWriter out) {
        scratch[0] = 0;
        for (int row = 0; row < count; row++) {
            scratch[row + 1] = scratch[row] + lengths[row];
        }
        IntegerEncoder.write(scratch, count + 1, out);
    }

    /** Lays the values end to end, stopping after {@code maxBytes}. */
    void writeBytes(long maxBytes, ByteWriter out) {
        long left = maxBytes;
        for (int row = 0; row < count && left > 0; row++) {
            out.putBytes(data, starts[row], (int) Math.min(lengths[row], left));
            left -= lengths[row];
        }
    }
}
