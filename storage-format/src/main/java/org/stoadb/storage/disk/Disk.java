package org.stoadb.storage.disk;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;

/** A growable run of bytes that any thread may use. An interrupt neither fails nor closes it. */
public interface Disk extends Closeable {
    /** The longest range that {@link #view} gives. */
    int MAX_VIEW_BYTES = 1 << 30;

    /** What messages call it. */
    String name();

    /** The unit that a crash may damage whole while any part of it is being written: a power of two, at least 8. */
    int sectorBytes();

    long length() throws IOException;

    /** Copies a range that lies within the length. */
    void read(long offset, byte[] target, int count) throws IOException;

    /** A direct buffer over a range that lies within the length, valid until the range is written again. */
    ByteBuffer view(long offset, int count) throws IOException;

    void write(long offset, byte[] source, int from, int count) throws IOException;

    /** Returns once all earlier writes would survive a power loss. */
    void sync() throws IOException;

    void truncate(long length) throws IOException;
}
