package org.stoadb.engine.csv;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A reusable buffer of whole records, the last of which has a line end. */
final class Block {
    /** Room after the text, for a missing line end and for reading it by words. */
    static final int PADDING = 128;

    private static final int SPARE_BYTES = 1 << 20;

    /** Large buffers of earlier scans. The first touch of fresh memory costs more than reading a file into it. */
    private static final Queue<WeakReference<byte[]>> SPARES = new ConcurrentLinkedQueue<>();

    byte[] data = new byte[PADDING];
    int length;

    /** Whether the last record was too long, and has been cut. */
    boolean overlong;

    static Block of(byte[] text) {
        Block block = new Block();
        block.ensureCapacity(text.length);
        System.arraycopy(text, 0, block.data, 0, text.length);
        block.endAt(text.length);
        return block;
    }

    void ensureCapacity(int bytes) {
        if (data.length >= bytes + PADDING) {
            return;
        }
        WeakReference<byte[]> reference = bytes < SPARE_BYTES ? null : SPARES.poll();
        byte[] spare = reference == null ? null : reference.get();
        if (spare != null && spare.length >= bytes + PADDING) {
            System.arraycopy(data, 0, spare, 0, data.length);
            data = spare;
        } else {
            data = Arrays.copyOf(data, bytes + bytes / (data.length < SPARE_BYTES ? 8 : 2) + PADDING);
        }
    }

    /** Gives up the buffer. */
    void release() {
        if (data.length >= SPARE_BYTES) {
            SPARES.add(new WeakReference<>(data));
        }
        data = new byte[PADDING];
        length = 0;
    }

    /** Sets the length, adding a line end if the text lacks one. */
    void endAt(int end) {
        length = end;
        if (length > 0 && !Dialect.isLineEnd(data[length - 1])) {
            data[length++] = '\n';
        }
        data[length] = 0;
    }
}
