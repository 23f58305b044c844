package org.stoadb.storage.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the fields that a {@link PayloadWriter} put, in the same order. */
public final class PayloadReader {
    private final ByteBuffer buffer;

    PayloadReader(ByteBuffer buffer) {
        this.buffer = buffer;
    }

    public int getByte() {
        return buffer.get();
    }

    public boolean getFlag() {
        return getByte() != 0;
    }

    public int getInt() {
        return buffer.getInt();
    }

    public long getLong() {
        return buffer.getLong();
    }

    public long[] getLongs(int count) {
        long[] values = new long[count];
        buffer.asLongBuffer().get(values);
        buffer.position(buffer.position() + count * Long.BYTES);
        return values;
    }

    public byte[] getBytes() {
        byte[] bytes = new byte[getInt()];
        buffer.get(bytes);
        return bytes;
    }

    public String getText() {
        return new String(getBytes(), UTF_8);
    }

    public <T> @Nullable T getOptional(Supplier<T> getValue) {
        return getFlag() ? getValue.get() : null;
    }

    public <T> List<T> getList(Supplier<T> getItem) {
        List<T> items = new ArrayList<>();
        for (int left = getInt(); left > 0; left--) {
            items.add(getItem.get());
        }
        return List.copyOf(items);
    }
}
