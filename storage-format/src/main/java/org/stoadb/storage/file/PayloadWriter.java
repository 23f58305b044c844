package org.stoadb.storage.file;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.stoadb.storage.encoding.buffer.ByteWriter;
import org.stoadb.type.Bytes;

/** Builds a block's payload from little-endian fields, which {@link PayloadReader} reads back. */
public final class PayloadWriter {
    private final ByteWriter out = new ByteWriter();

    int size() {
        return out.size();
    }

    byte[] array() {
        return out.reserve(0);
    }

    public void putByte(int value) {
        out.putByte(value);
    }

    public void putFlag(boolean value) {
        out.putByte(value ? 1 : 0);
    }

    public void putInt(int value) {
        out.putInt(value);
    }

    public void putLong(long value) {
        out.putLong(value);
    }

    /** Puts the first values of an array, without their count. */
    public void putLongs(long[] values, int count) {
        int bytes = count * Long.BYTES;
        ByteBuffer.wrap(out.reserve(bytes), size(), bytes)
                .order(LITTLE_ENDIAN)
                .asLongBuffer()
                .put(values, 0, count);
        out.setSize(size() + bytes);
    }

    public void putBytes(Bytes bytes) {
        out.putInt(bytes.length()).putBytes(bytes.array(), bytes.start(), bytes.length());
    }

    public void putText(String text) {
        putBytes(Bytes.of(text));
    }

    public <T> void putOptional(@Nullable T value, Consumer<T> putValue) {
        putFlag(value != null);
        if (value != null) {
            putValue.accept(value);
        }
    }

    public <T> void putList(List<T> items, Consumer<T> putItem) {
        putInt(items.size());
        items.forEach(putItem);
    }
}
