package org.stoadb.storage.encoding.integer;

import org.stoadb.jit.Outline;
import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.buffer.Scratch;
import org.stoadb.vector.ValueSet;

/** One thread's view of encoded longs. Every call is for at least one value. */
public abstract sealed class IntegerStream
        permits ConstantStream, PackedStream, FrameStream, LinearStream, RunStream, DictionaryStream {
    final Scratch decoded = new Scratch();

    /** Opens the stream of that many values at the reader's position, and moves the reader past it. */
    public static IntegerStream open(ByteReader in, int count) {
        int tag = in.readByte();
        return switch (tag) {
            case ConstantStream.TAG -> new ConstantStream(in);
            case PackedStream.TAG -> new PackedStream(in, count);
            case FrameStream.TAG -> new FrameStream(in, count);
            case LinearStream.TAG -> new LinearStream(in, count);
            case RunStream.TAG -> new RunStream(in, count);
            case DictionaryStream.TAG -> new DictionaryStream(in, count);
            default -> throw in.unknownEncoding(tag);
        };
    }

    public abstract long get(int row);

    /** Decodes a range of values to the start of an array. */
    public abstract void read(int firstRow, int count, long[] out);

    /** Decodes the listed values, which ascend and may repeat, to the start of an array. */
    public abstract void gather(int[] rows, int count, long[] out);

    /**
     * Finds the rows of a range whose value is in a set that is not empty.
     *
     * @param rows receives the row numbers from index {@code at} on, and has room for {@code count} of them
     * @return the index after the last row written
     */
    public int select(int firstRow, int count, ValueSet set, int[] rows, int at) {
        long[] values = decoded.longs(count);
        Outline.run(() -> read(firstRow, count, values));
        return set.select(values, count, values, firstRow, rows, at);
    }

    /** Gathers by decoding the whole range that the rows span, and returns true, if they fill most of it. */
    final boolean gatherIfDense(int[] rows, int count, long[] out) {
        int firstRow = rows[0];
        int span = rows[count - 1] - firstRow + 1;
        if (span > 2 * count) {
            return false;
        }
        long[] values = decoded.longs(span);
        Outline.run(() -> read(firstRow, span, values));
        for (int i = 0; i < count; i++) {
            out[i] = values[rows[i] - firstRow];
        }
        return true;
    }

    static int selectAll(int firstRow, int count, int[] rows, int at) {
        int shift = firstRow - at;
        for (int i = at; i < at + count; i++) {
            rows[i] = i + shift;
        }
        return at + count;
    }
}
