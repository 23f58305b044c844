package org.stoadb.engine.csv;

import java.util.Arrays;

/** A reusable buffer of whole records, the last of which has a line end. */
final class Block {
    /** Room after the text, for a missing line end and for reading it by words. */
    static final int PADDING = 128;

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
        if (data.length < bytes + PADDING) {
            data = Arrays.copyOf(data, Math.max(bytes, data.length + data.length / 2) + PADDING);
        }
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
