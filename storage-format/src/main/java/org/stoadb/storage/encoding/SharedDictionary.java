package org.stoadb.storage.encoding;

import org.jspecify.annotations.Nullable;
import org.stoadb.vector.Dictionary;

/** A text column's table-wide dictionary, as the threads that encode its chunks see it. */
public interface SharedDictionary {
    /**
     * Adds those of a chunk's distinct values that are new. The argument is valid only during the call.
     *
     * @return the table-wide code of each entry, or null to refuse them, in which case the chunk stands alone
     */
    int @Nullable [] codesOf(Dictionary entries);
}
