package org.stoadb.engine.index;

import static java.util.Objects.requireNonNull;

import java.nio.LongBuffer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.StoaException;
import org.stoadb.storage.file.Block;
import org.stoadb.storage.file.BlockWriter;
import org.stoadb.storage.file.PayloadWriter;

/** Index entries in ascending order, on the heap until they are stored. */
final class Run {
    /** A run this short stays on the heap, since the next insert merges it again. */
    static final int SHORT_ENTRIES = 256;

    private final int size;
    private String owner = "a table";
    private volatile @Nullable LongBuffer entries;
    private @Nullable Block block;

    Run(long[] sortedEntries, int size) {
        this.size = size;
        this.entries = LongBuffer.wrap(sortedEntries);
    }

    Run(Block block, int size, String owner) {
        this.owner = owner;
        this.size = size;
        this.block = block;
    }

    int size() {
        return size;
    }

    LongBuffer entries() {
        LongBuffer known = entries;
        return known != null ? known : mapEntries();
    }

    private synchronized LongBuffer mapEntries() {
        try {
            LongBuffer mapped = requireNonNull(block).payload().asLongBuffer();
            entries = mapped;
            return mapped;
        } catch (StoaException e) {
            throw e.state().error("a key of " + owner + ": " + e.getMessage(), e);
        }
    }

    /** The position of the first entry that is not below the value. */
    int lowerBound(long value) {
        LongBuffer sorted = entries();
        // Hashes are uniform, so the position can be guessed closely, and galloping from there stays in the cache.
        int guess = (int) ((((value >>> 32) ^ 0x8000_0000L) * size) >>> 32);
        int low = guess;
        int high = guess;
        for (int step = 8; low > 0 && sorted.get(low - 1) >= value; step *= 2) {
            high = low - 1;
            low = Math.max(0, low - step);
        }
        for (int step = 8; high < size && sorted.get(high) < value; step *= 2) {
            low = high + 1;
            high = Math.min(size, high + step);
        }
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted.get(middle) < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The distinct entries of both runs that pass a test. */
    Run merge(Run other, LongPredicate keep) {
        LongBuffer left = entries();
        LongBuffer right = other.entries();
        long[] merged = new long[size + other.size];
        int count = 0;
        for (int i = 0, j = 0; i + j < merged.length; ) {
            boolean fromLeft = j == other.size || (i < size && left.get(i) <= right.get(j));
            long entry = fromLeft ? left.get(i++) : right.get(j++);
            if ((count == 0 || merged[count - 1] != entry) && keep.test(entry)) {
                merged[count++] = entry;
            }
        }
        return new Run(merged, count);
    }

    synchronized Block store(BlockWriter writer) {
        if (block == null) {
            PayloadWriter out = new PayloadWriter();
            out.putLongs(entries().array(), size);
            block = writer.write(out);
            if (size > SHORT_ENTRIES) {
                entries = null;
            }
        }
        return block;
    }
}
