package org.stoadb.storage.share;

import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;

/** Ordered access to memory that other processes map. Fences cost no start-up time, as a view handle would. */
final class SharedWords {
    private SharedWords() {}

    static long get(ByteBuffer memory, int offset) {
        VarHandle.acquireFence();
        long value = memory.getLong(offset);
        VarHandle.acquireFence();
        return value;
    }

    static void set(ByteBuffer memory, int offset, long value) {
        VarHandle.releaseFence();
        memory.putLong(offset, value);
        VarHandle.fullFence();
    }
}
