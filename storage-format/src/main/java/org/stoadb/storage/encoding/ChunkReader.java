package org.stoadb.storage.encoding;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.ValueSet;
import org.stoadb.vector.Vector;

/**
 * One thread's view of a column chunk. Rows are counted from the chunk's start and may be visited in any order. A
 * filled vector stays valid until it is filled again.
 */
public interface ChunkReader {
    /**
     * Opens the bytes that remain in a buffer, which is left as it was. A direct buffer is read in place.
     *
     * @param shared the column's table-wide dictionary, if the chunk uses it
     */
    static ChunkReader open(ByteBuffer chunk, @Nullable Dictionary shared) {
        return Chunk.open(new ByteReader(chunk), shared);
    }

    /** Replaces the target's content with a range of rows. */
    void read(int firstRow, int count, Vector target);

    /** Replaces the target's content with the listed rows, which ascend and may repeat. */
    void gather(int[] rows, int count, Vector target);

    /** Removes from a list the rows that are NULL, and returns how many are left. It may decode into the scratch. */
    default int dropNulls(int[] rows, int count, Vector scratch) {
        gather(rows, count, scratch);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            rows[kept] = rows[i];
            kept += scratch.isNull(i) ? 0 : 1;
        }
        return kept;
    }

    /** Ends the reader's use, and lets another have the memory that it decompressed into. Calling it is optional. */
    default void recycle() {}

    /** The dictionary of the coded vectors that this chunk gives, or null if they are flat. */
    @Nullable
    Dictionary dictionary();

    /**
     * Finds the rows of a range whose value or code is in the set, for a chunk of longs or one with a dictionary. NULL
     * is in no set.
     *
     * @param rows receives the row numbers from index {@code at} on, and has room for {@code count} of them
     * @return the index after the last row written
     */
    int select(int firstRow, int count, ValueSet set, int[] rows, int at);
}
