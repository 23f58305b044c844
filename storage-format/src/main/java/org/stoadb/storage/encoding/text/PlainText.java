package org.stoadb.storage.encoding.text;

import java.nio.MappedByteBuffer;
import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.buffer.ByteWriter;

/** The bytes as they are. */
final class PlainText extends BytePayload {
    static final int TAG = 0;

    private final MappedByteBuffer buffer;
    private final int start;

    PlainText(ByteReader in) {
        buffer = in.buffer();
        start = in.skip(in.readInt());
    }

    static void write(TextValues values, ByteWriter out) {
        out.putByte(TAG).putInt((int) values.byteCount());
        values.writeBytes(values.byteCount(), out);
    }

    @Override
    void copy(int offset, int length, byte[] out, int at) {
        buffer.get(start + offset, out, at, length);
    }
}
