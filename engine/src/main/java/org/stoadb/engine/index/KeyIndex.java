package org.stoadb.engine.index;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import org.stoadb.storage.file.Block;
import org.stoadb.storage.file.BlockWriter;
import org.stoadb.storage.file.PayloadReader;
import org.stoadb.storage.file.PayloadWriter;

/**
 * An immutable index of one key, in sorted runs that merge as they grow. An entry is one long: the top of the key's
 * hash, then a row id. It gives candidates, which the caller compares with the rows themselves; so deletes and updates
 * need remove nothing, and keys of any type and width cost 8 bytes a row.
 */
public final class KeyIndex {
    /** Half of what a block can hold. */
    public static final int MAX_RUN_ENTRIES = 1 << 26;

    private static final int LONG_RUN_ENTRIES = 1 << 16;
    private static final int MIN_ROW_ID_BITS = 24;

    private final int rowIdBits;
    private final long rowIdMask;
    private final List<Run> runs;
    private @Nullable Block block;

    private KeyIndex(int rowIdBits, List<Run> runs) {
        this.rowIdBits = rowIdBits;
        this.rowIdMask = (1L << rowIdBits) - 1;
        this.runs = runs;
    }

    /** An index with room for several times that many row ids. */
    public static KeyIndex empty(long rowIdLimit) {
        return new KeyIndex(
                Math.max(MIN_ROW_ID_BITS, Long.SIZE - Long.numberOfLeadingZeros(rowIdLimit) + 3), List.of());
    }

    public boolean hasRoomFor(long rowIdLimit) {
        return rowIdLimit <= rowIdMask;
    }

    /** The entries, stale ones included. */
    public long entryCount() {
        long count = 0;
        for (Run run : runs) {
            count += run.size();
        }
        return count;
    }

    public long entry(long hash, long rowId) {
        return (hash & ~rowIdMask) | rowId;
    }

    /** The first candidate for a hash that the test accepts, or -1. */
    public long find(long hash, LongPredicate accepts) {
        long prefix = hash & ~rowIdMask;
        for (int r = runs.size() - 1; r >= 0; r--) {
            Run run = runs.get(r);
            LongBuffer entries = run.entries();
            for (int i = run.lowerBound(prefix); i < run.size() && sameHash(entries.get(i), prefix); i++) {
                long rowId = entries.get(i) & rowIdMask;
                if (accepts.test(rowId)) {
                    return rowId;
                }
            }
        }
        return -1;
    }

    /** Gives the rows of the new entries whose hash an indexed row, or an earlier new one, has too. */
    public void findCollisions(long[] sortedEntries, LongConsumer rowIds) {
        for (int i = 0; i < sortedEntries.length; i++) {
            long entry = sortedEntries[i];
            if ((i > 0 && sameHash(entry, sortedEntries[i - 1])) || find(entry, rowId -> true) >= 0) {
                rowIds.accept(entry & rowIdMask);
            }
        }
    }

    /** Adds entries, taking over the array. Runs that merge on the way lose the rows that are no longer live. */
    public KeyIndex with(long[] sortedEntries, int maxRunEntries, LongPredicate isLive) {
        List<Run> grown = new ArrayList<>(runs);
        Run last = new Run(sortedEntries, sortedEntries.length);
        while (!grown.isEmpty() && shouldMerge(grown.get(grown.size() - 1).size(), last.size(), maxRunEntries)) {
            last = grown.remove(grown.size() - 1).merge(last, entry -> isLive.test(entry & rowIdMask));
        }
        if (last.size() > 0) {
            grown.add(last);
        }
        return new KeyIndex(rowIdBits, grown);
    }

    private static boolean shouldMerge(int older, int newer, int maxRunEntries) {
        return older < Math.max(Run.SHORT_ENTRIES, 4 * newer) && older + newer <= maxRunEntries;
    }

    private boolean sameHash(long left, long right) {
        return ((left ^ right) & ~rowIdMask) == 0;
    }

    /** Moves the long runs off the heap, ahead of the commit. */
    public void storeLongRuns(BlockWriter writer) {
        for (Run run : runs) {
            if (run.size() > LONG_RUN_ENTRIES) {
                run.store(writer);
            }
        }
    }

    public Block store(BlockWriter writer) {
        if (block == null) {
            List<Block> children = new ArrayList<>();
            PayloadWriter out = new PayloadWriter();
            out.putInt(rowIdBits);
            for (Run run : runs) {
                children.add(run.store(writer));
                out.putInt(run.size());
            }
            block = writer.write(children, out);
        }
        return block;
    }

    /** The owner is what errors call the table. */
    public static KeyIndex load(Block block, String owner) {
        PayloadReader in = block.read();
        int rowIdBits = in.getInt();
        List<Run> runs = new ArrayList<>();
        for (Block child : block.children()) {
            runs.add(new Run(child, in.getInt(), owner));
        }
        KeyIndex index = new KeyIndex(rowIdBits, runs);
        index.block = block;
        return index;
    }
}
