package org.stoadb.storage.encoding.buffer;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.MappedByteBuffer;
import org.stoadb.error.SqlState;
import org.stoadb.error.StoaException;

/** Walks the headers of a chunk, and skips the payloads that its streams later read in place. */
public final class ByteReader {
    private final MappedByteBuffer buffer;
    private int position;

    /** Reads the bytes that remain in a buffer, which are copied unless it is direct. */
    public ByteReader(ByteBuffer bytes) {
        ByteBuffer direct = bytes.isDirect()
                ? bytes.slice()
                : ByteBuffer.allocateDirect(bytes.remaining()).put(bytes.slice());
        buffer = (MappedByteBuffer) direct.order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The whole chunk. Every direct buffer has this type, whose loads have one implementation and always inline. */
    public MappedByteBuffer buffer() {
        return buffer;
    }

    public int readByte() {
        return buffer.get(skip(1)) & 0xFF;
    }

    public int readInt() {
        return buffer.getInt(skip(Integer.BYTES));
    }

    public long readLong() {
        return buffer.getLong(skip(Long.BYTES));
    }

    /** Passes over that many bytes, and returns where they start. */
    public int skip(int byteCount) {
        if (byteCount < 0 || byteCount > buffer.limit() - position) {
            throw damaged("it ends early");
        }
        position += byteCount;
        return position - byteCount;
    }

    public StoaException unknownEncoding(int tag) {
        return damaged("encoding " + tag + " is unknown");
    }

    public StoaException damaged(String reason) {
        return SqlState.CORRUPT.error("a column chunk is damaged near its byte " + position + ": " + reason);
    }
}
