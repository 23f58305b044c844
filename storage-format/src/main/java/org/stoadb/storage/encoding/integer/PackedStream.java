package org.stoadb.storage.encoding.integer;

import java.nio.MappedByteBuffer;
import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.buffer.ByteWriter;
import org.stoadb.vector.ValueSet;

/** Frame of reference: each value's distance from the least, over a common divisor, packed at one width. */
final class PackedStream extends IntegerStream {
    static final int TAG = 1;

    private final MappedByteBuffer buffer;
    private final long min;
    private final long max;
    private final long scale;
    private final int width;
    private final int start;

    PackedStream(ByteReader in, int count) {
        buffer = in.buffer();
        min = in.readLong();
        max = in.readLong();
        scale = in.readLong();
        width = in.readByte();
        start = in.skip(BitPacking.byteCount(count, width));
    }

    static void write(long[] values, IntegerProfile profile, ByteWriter out) {
        out.putByte(TAG).putLong(profile.min()).putLong(profile.max()).putLong(profile.scale());
        out.putByte(profile.width());
        BitPacking.pack(values, 0, profile.count(), profile.min(), profile.scale(), profile.width(), out);
    }

    @Override
    public long get(int row) {
        return min + (BitPacking.load(buffer, start, row * width) & BitPacking.maskOf(width)) * scale;
    }

    @Override
    public void read(int firstRow, int count, long[] out) {
        BitPacking.unpack(buffer, start, width, min, scale, firstRow, count, out, 0);
    }

    @Override
    public void gather(int[] rows, int count, long[] out) {
        MappedByteBuffer in = buffer;
        int from = start;
        int bits = width;
        long mask = BitPacking.maskOf(bits);
        long base = min;
        long factor = scale;
        for (int i = 0; i < count; i++) {
            out[i] = base + (BitPacking.load(in, from, rows[i] * bits) & mask) * factor;
        }
    }

    @Override
    public int select(int firstRow, int count, ValueSet set, int[] rows, int at) {
        if (set.high() < min || set.low() > max) {
            return at;
        }
        if (set.covers(min, max)) {
            return selectAll(firstRow, count, rows, at);
        }
        long[] members = set.bits();
        int done = 0;
        if (members == null && width <= BitPacking.MAX_WIDTH_FOR_4 && max - min > 0) {
            long lowCode = -Math.floorDiv(min - Math.max(set.low(), min), scale);
            long highCode = (Math.min(set.high(), max) - min) / scale;
            done = count & -Long.SIZE;
            at = selectCodes(firstRow, done, lowCode, highCode, rows, at);
        } else if (members != null && width <= BitPacking.MAX_WIDTH_FOR_2 && scale == 1) {
            done = count & -2;
            at = selectMembers(firstRow, done, set, members, rows, at);
        }
        return done == count ? at : super.select(firstRow + done, count - done, set, rows, at);
    }

    /**
     * Tests four codes a load against a range. Every other code is masked out, which leaves each a spare bit above it
     * to catch the carry of an addition and the borrow of a subtraction.
     */
    private int selectCodes(int firstRow, int count, long lowCode, long highCode, int[] rows, int at) {
        MappedByteBuffer in = buffer;
        int from = start;
        int bits = width;
        long lanes = 1 | 1L << (2 * bits);
        long codes = BitPacking.maskOf(bits) * lanes;
        long spares = lanes << bits;
        long belowLow = spares - lowCode * lanes;
        long aboveHigh = spares + highCode * lanes;
        for (int row = firstRow; row < firstRow + count; row += Long.SIZE) {
            long hits = 0;
            for (int i = 0; i < Long.SIZE; i += 4) {
                long word = BitPacking.load(in, from, (row + i) * bits);
                long even = word & codes;
                long odd = (word >>> bits) & codes;
                long evenHits = (even + belowLow) & (aboveHigh - even) & spares;
                long oddHits = (odd + belowLow) & (aboveHigh - odd) & spares;
                long pairs = (evenHits + 2 * oddHits) >>> bits;
                hits = hits >>> 4 | (pairs | pairs >>> (2 * bits - 2)) << 60;
            }
            at = Bitmap.listOnes(hits, row, rows, at);
        }
        return at;
    }

    private int selectMembers(int firstRow, int count, ValueSet set, long[] members, int[] rows, int at) {
        MappedByteBuffer in = buffer;
        int from = start;
        int bits = width;
        long mask = BitPacking.maskOf(bits);
        long shift = min - set.low();
        long span = set.high() - set.low();
        for (int row = firstRow; row < firstRow + count; row += 2) {
            long word = BitPacking.load(in, from, row * bits);
            rows[at] = row;
            at += ValueSet.bitOrZero(members, (word & mask) + shift, span);
            rows[at] = row + 1;
            at += ValueSet.bitOrZero(members, ((word >>> bits) & mask) + shift, span);
        }
        return at;
    }
}
