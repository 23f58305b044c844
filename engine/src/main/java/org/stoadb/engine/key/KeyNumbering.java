package org.stoadb.engine.key;

import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.vector.Vector;

/** Gives each distinct key a number, counting from 0. */
public interface KeyNumbering {
    /** Writes the number of each row's key, adding the keys that are new. */
    void number(Vector[] keys, int count, int[] ids);

    /** The distinct keys, by number. */
    RowBuffer keys();

    /** Forgets the keys, and keeps the memory for others like them. */
    void clear();

    long retainedBytes();
}
