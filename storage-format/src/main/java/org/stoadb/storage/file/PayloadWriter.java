package org.stoadb.storage.file;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.stoadb.type.Bytes;

/** Builds a block's payload from little-endian fields, which {@link PayloadReader} reads back. */
public final class PayloadWriter {
    private byte[] array = new byte[64];
    private ByteBuffer buffer = ByteBuffer.wrap(array).order(LITTLE_ENDIAN);

    public int size() {
        return buffer.position();
    }

    byte[] array() {
        return array;
    }

    private ByteBuffer room(int bytes) {
        if (bytes > buffer.remaining()) {
            int size = size();
            array = Arrays.copyOf(array, Math.max(size + bytes, 2 * size));
            buffer = ByteBuffer.wrap(array).order(LITTLE_ENDIAN).position(size);
        }
        return buffer;
    }

    public void putByte(int value) {
        room(1).put((byte) value);
    }

    public void putFlag(boolean value) {
        putByte(value ? 1 : 0);
    }

    public void putInt(int value) {
        room(Integer.BYTES).putInt(value);
    }

    public void putLong(long value) {
        room(Long.BYTES).putLong(value);
    }

    /** Puts the first values of an array, without their count. */
    public void putLongs(long[] values, int count) {
        room(count * Long.BYTES).asLongBuffer().put(values, 0, count);
        buffer.position(size() + count * Long.BYTES);
    }

    public void putBytes(Bytes bytes) {
        room(Integer.BYTES + bytes.length()).putInt(bytes.length()).put(bytes.array(), bytes.start(), bytes.length());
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
