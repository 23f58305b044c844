package org.stoadb.storage.encoding.buffer;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;

/** Keeps some direct buffers for reuse. Only a garbage collection frees one, and a scan makes too little garbage. */
public final class DirectBuffers {
    private static final long MAX_IDLE_BYTES = 32 << 20;
    private static final int MAX_IDLE_BUFFERS = 64;

    /** The most recently used first. */
    private static final Deque<ByteBuffer> IDLE = new ArrayDeque<>();

    private static long idleBytes;

    private DirectBuffers() {}

    /** A buffer of any content, whose limit is the length. */
    static ByteBuffer take(int length) {
        ByteBuffer idle = takeIdle(length);
        try {
            // The next chunk of the column will be of about this size, but seldom the same.
            return (idle != null ? idle.clear() : ByteBuffer.allocateDirect(length + length / 8)).limit(length);
        } catch (OutOfMemoryError e) {
            throw SqlState.OUT_OF_MEMORY.error(
                    "no direct memory is left to decompress a column; raise -XX:MaxDirectMemorySize", e);
        }
    }

    private static synchronized @Nullable ByteBuffer takeIdle(int length) {
        for (Iterator<ByteBuffer> buffers = IDLE.iterator(); buffers.hasNext(); ) {
            ByteBuffer buffer = buffers.next();
            if (buffer.capacity() >= length && buffer.capacity() / 2 <= length) {
                buffers.remove();
                idleBytes -= buffer.capacity();
                return buffer;
            }
        }
        return null;
    }

    public static synchronized void giveBack(ByteBuffer buffer) {
        IDLE.push(buffer);
        idleBytes += buffer.capacity();
        while (idleBytes > MAX_IDLE_BYTES || IDLE.size() > MAX_IDLE_BUFFERS) {
            idleBytes -= IDLE.removeLast().capacity();
        }
    }
}
