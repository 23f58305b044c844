package org.stoadb.storage.encoding.integer;

import java.nio.MappedByteBuffer;
import org.jspecify.annotations.Nullable;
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
        if (!gatherIfDense(rows, count, out)) {
            BitPacking.gather(buffer, start, width, min, scale, rows, count, out);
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
        CodeRange codes = fewCodesOf(set);
        int done = codes == null ? 0 : count & -Long.SIZE;
        if (codes != null) {
            long[] scratch = decoded.longs(CodeRange.scratchLength(done));
            at = codes.select(buffer, start, firstRow, done, scratch, rows, at);
        }
        return done == count ? at : super.select(firstRow + done, count - done, set, rows, at);
    }

    /** The set as codes, if it is a range of at most half of them. Beyond that, unpacking them all is quicker. */
    private @Nullable CodeRange fewCodesOf(ValueSet set) {
        if (set.bits() != null || width > CodeRange.MAX_WIDTH) {
            return null;
        }
        long low = -Math.floorDiv(min - Math.max(set.low(), min), scale);
        long high = (Math.min(set.high(), max) - min) / scale;
        return 2 * (high - low) <= (max - min) / scale ? new CodeRange(width, low, high) : null;
    }
}
