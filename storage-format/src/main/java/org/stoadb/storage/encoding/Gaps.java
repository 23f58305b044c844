package org.stoadb.storage.encoding;

import org.jspecify.annotations.Nullable;

/** Rows whose place in a stream holds nothing of meaning: NULLs, and doubles that are stored apart. */
final class Gaps {
    private Gaps() {}

    /** Gives each gap the value before it, or the first there is, so that it widens no range and breaks no run. */
    static void fill(long[] values, boolean @Nullable [] gaps, int count) {
        if (gaps == null) {
            return;
        }
        int first = 0;
        while (first < count && gaps[first]) {
            first++;
        }
        long previous = first < count ? values[first] : 0;
        for (int row = 0; row < count; row++) {
            previous = gaps[row] ? previous : values[row];
            values[row] = previous;
        }
    }
}
