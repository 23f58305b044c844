package org.stoadb.storage.encoding.integer;

import java.nio.MappedByteBuffer;
import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.buffer.ByteWriter;
import org.stoadb.vector.ValueSet;

/** A frame of reference and a width for each 128 values, for those that are clustered or have rare outliers. */
final class FrameStream extends IntegerStream {
    static final int TAG = 2;
    static final int FRAME_SHIFT = 7;
    static final int FRAME_ROWS = 1 << FRAME_SHIFT;

    /** The frame's least value, then one int with its width in the low byte and its place above. */
    static final int ENTRY_BYTES = Long.BYTES + Integer.BYTES;

    /** A place is the sum of the earlier frames' widths; this is how many bytes each bit of width takes. */
    private static final int BYTES_PER_PLACE = FRAME_ROWS / Byte.SIZE;

    private final MappedByteBuffer buffer;
    private final long scale;
    private final int entries;
    private final int codes;

    FrameStream(ByteReader in, int count) {
        buffer = in.buffer();
        scale = in.readLong();
        entries = in.skip(frameCount(count) * ENTRY_BYTES);
        int lastRow = count - 1;
        int last = layoutOf(lastRow);
        codes = in.skip(offsetOf(last) + BitPacking.byteCount(lastRow % FRAME_ROWS + 1, widthOf(last)));
    }

    static int frameCount(int count) {
        return (count + FRAME_ROWS - 1) >>> FRAME_SHIFT;
    }

    static void write(long[] values, IntegerProfile profile, ByteWriter out) {
        out.putByte(TAG).putLong(profile.scale());
        int frameCount = frameCount(profile.count());
        for (int frame = 0, place = 0; frame < frameCount; frame++) {
            int width = profile.frameWidth(frame);
            out.putLong(profile.frameMin(frame)).putInt(place << Byte.SIZE | width);
            place += width;
        }
        for (int frame = 0; frame < frameCount; frame++) {
            int from = frame << FRAME_SHIFT;
            int to = Math.min(from + FRAME_ROWS, profile.count());
            BitPacking.pack(values, from, to, profile.frameMin(frame), profile.scale(), profile.frameWidth(frame), out);
        }
    }

    @Override
    public long get(int row) {
        int layout = layoutOf(row);
        int width = widthOf(layout);
        long word = BitPacking.load(buffer, codes + offsetOf(layout), (row & (FRAME_ROWS - 1)) * width);
        return minOf(row) + (word & BitPacking.maskOf(width)) * scale;
    }

    @Override
    public void read(int firstRow, int count, long[] out) {
        int end = firstRow + count;
        for (int row = firstRow; row < end; row = nextFrame(row)) {
            int layout = layoutOf(row);
            int start = codes + offsetOf(layout);
            int length = Math.min(nextFrame(row), end) - row;
            BitPacking.unpack(
                    buffer, start, widthOf(layout), minOf(row), scale, row % FRAME_ROWS, length, out, row - firstRow);
        }
    }

    @Override
    public void gather(int[] rows, int count, long[] out) {
        if (!gatherIfDense(rows, count, out)) {
            for (int i = 0; i < count; i++) {
                out[i] = get(rows[i]);
            }
        }
    }

    @Override
    public int select(int firstRow, int count, ValueSet set, int[] rows, int at) {
        int end = firstRow + count;
        int pending = firstRow;
        for (int row = firstRow; row < end; row = nextFrame(row)) {
            if (!mayHold(row, set)) {
                at = pending < row ? super.select(pending, row - pending, set, rows, at) : at;
                pending = nextFrame(row);
            }
        }
        return pending < end ? super.select(pending, end - pending, set, rows, at) : at;
    }

    private boolean mayHold(int row, ValueSet set) {
        long min = minOf(row);
        int width = widthOf(layoutOf(row));
        long max = min + BitPacking.maskOf(width) * scale;
        boolean overflows = width >= Long.numberOfLeadingZeros(scale) || max < min;
        return overflows || set.overlaps(min, max);
    }

    private long minOf(int row) {
        return buffer.getLong(entries + (row >>> FRAME_SHIFT) * ENTRY_BYTES);
    }

    private int layoutOf(int row) {
        return buffer.getInt(entries + (row >>> FRAME_SHIFT) * ENTRY_BYTES + Long.BYTES);
    }

    private static int widthOf(int layout) {
        return layout & 0xFF;
    }

    private static int offsetOf(int layout) {
        return (layout >>> Byte.SIZE) * BYTES_PER_PLACE;
    }

    private static int nextFrame(int row) {
        return (row | (FRAME_ROWS - 1)) + 1;
    }
}
