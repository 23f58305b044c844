package org.stoadb.storage.encoding.text;

import org.stoadb.vector.BytesVector;

/** A payload whose offsets count the bytes of the values themselves. */
abstract class BytePayload implements TextStream.Payload {
    abstract void copy(int offset, int length, byte[] out, int at);

    @Override
    public final void decodeRange(long[] offsets, int count, BytesVector target) {
        int first = (int) offsets[0];
        int byteCount = (int) offsets[count] - first;
        int at = target.allocate(byteCount);
        copy(first, byteCount, target.data(), at);
        int[] starts = target.starts();
        int[] lengths = target.lengths();
        for (int i = 0; i < count; i++) {
            starts[i] = at + (int) offsets[i] - first;
            lengths[i] = (int) (offsets[i + 1] - offsets[i]);
        }
    }

    @Override
    public final void decodeEach(long[] starts, long[] ends, int count, BytesVector target) {
        for (int i = 0; i < count; i++) {
            int length = (int) (ends[i] - starts[i]);
            int at = target.allocate(length);
            copy((int) starts[i], length, target.data(), at);
            target.starts()[i] = at;
            target.lengths()[i] = length;
        }
    }
}
