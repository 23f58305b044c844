package org.stoadb.storage.encoding.text;

import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.buffer.Scratch;
import org.stoadb.storage.encoding.integer.IntegerStream;
import org.stoadb.vector.BytesVector;

/**
 * One thread's view of encoded byte strings: a payload, and the offset in it of each row and of the end. Decoded values
 * lie end to end in the target, in the order asked for. Every call is for at least one row.
 */
public final class TextStream {
    private final Payload payload;
    private final IntegerStream offsets;
    private final Scratch starts = new Scratch();
    private final Scratch ends = new Scratch();

    /** All the values of a stream, end to end, in units of its own. */
    interface Payload {
        /** Fills the target with values of which each runs from its offset to the next. */
        void decodeRange(long[] offsets, int count, BytesVector target);

        /** Fills the target with values that lie apart, and ascend. */
        void decodeEach(long[] starts, long[] ends, int count, BytesVector target);
    }

    /** Opens the stream of that many values at the reader's position, and moves the reader past it. */
    public TextStream(ByteReader in, int count) {
        int tag = in.readByte();
        payload = switch (tag) {
            case PlainText.TAG -> new PlainText(in);
            case SymbolText.TAG -> new SymbolText(in);
            case Lz4Text.TAG -> new Lz4Text(in);
            default -> throw in.unknownEncoding(tag);
        };
        offsets = IntegerStream.open(in, count + 1);
    }

    /** Decodes a range of values into a flat vector that has just been reset. */
    public void read(int firstRow, int count, BytesVector target) {
        long[] bounds = starts.longs(count + 1);
        offsets.read(firstRow, count + 1, bounds);
        payload.decodeRange(bounds, count, target);
    }

    /** Decodes the listed values, which ascend and may repeat, into a flat vector that has just been reset. */
    public void gather(int[] rows, int count, BytesVector target) {
        int[] nextRows = ends.ints(count);
        for (int i = 0; i < count; i++) {
            nextRows[i] = rows[i] + 1;
        }
        offsets.gather(rows, count, starts.longs(count));
        offsets.gather(nextRows, count, ends.longs(count));
        payload.decodeEach(starts.longs(count), ends.longs(count), count, target);
    }
}
