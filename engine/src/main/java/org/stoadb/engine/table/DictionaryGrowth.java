package org.stoadb.engine.table;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.stoadb.storage.encoding.DictionaryBuilder;
import org.stoadb.storage.encoding.SharedDictionary;
import org.stoadb.storage.file.Block;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.Vector;

/** A column's dictionary while chunks are being written, which their threads merge their distinct values into. */
final class DictionaryGrowth implements SharedDictionary {
    private static final int MAX_BYTES = 256 << 20;
    private static final int OVERHEAD_BYTES_PER_ENTRY = 24;
    private static final int SHORT_SEGMENT_ENTRIES = 1024;

    private final ColumnDictionary base;
    private final AtomicLong allowanceBytes;
    private @Nullable DictionaryBuilder builder;

    /** The table's columns share the allowance, which is the heap that their dictionaries may yet take. */
    DictionaryGrowth(ColumnDictionary base, AtomicLong allowanceBytes) {
        this.base = base;
        this.allowanceBytes = allowanceBytes;
    }

    static long heapBytes(int entryCount, int byteCount) {
        return byteCount + (long) OVERHEAD_BYTES_PER_ENTRY * entryCount;
    }

    @Override
    public synchronized int @Nullable [] codesOf(Dictionary entries) {
        long before =
                builder == null ? heapBytes(base.size, base.byteCount) : heapBytes(builder.size(), builder.byteCount());
        long mostAdded = heapBytes(entries.size(), entries.start(entries.size()));
        if (mostAdded > Math.min(MAX_BYTES - before, allowanceBytes.get())) {
            return null;
        }
        if (builder == null) {
            builder = base.takeBuilder();
        }
        int[] codes = new int[entries.size()];
        for (int i = 0; i < codes.length; i++) {
            codes[i] = builder.add(entries.data(), entries.start(i), entries.length(i));
        }
        allowanceBytes.addAndGet(before - heapBytes(builder.size(), builder.byteCount()));
        return codes;
    }

    /** Stores the new entries through a function that writes a chunk, and returns the grown dictionary. */
    synchronized ColumnDictionary finish(BiFunction<Vector, Integer, Block> writeChunk) {
        if (builder == null) {
            return base;
        } else if (builder.size() == base.size) {
            base.returnBuilder(builder);
            return base;
        }
        Dictionary entries = builder.snapshot();
        List<ColumnDictionary.Segment> segments = new ArrayList<>(base.segments);
        int stored = base.size;
        // A short last segment is written again with the new entries, so that small additions leave no trail.
        if (!segments.isEmpty() && segments.get(segments.size() - 1).size() < SHORT_SEGMENT_ENTRIES) {
            stored -= segments.remove(segments.size() - 1).size();
        }
        while (stored < entries.size()) {
            int count = Math.min(entries.size() - stored, GroupData.TARGET_ROWS);
            segments.add(new ColumnDictionary.Segment(writeChunk.apply(slice(entries, stored, count), count), count));
            stored += count;
        }
        return new ColumnDictionary(segments, builder.byteCount(), builder);
    }

    private static Vector slice(Dictionary entries, int from, int count) {
        BytesVector values = new BytesVector();
        values.resetBorrowing(entries.data(), count);
        for (int i = 0; i < count; i++) {
            values.starts()[i] = entries.start(from + i);
            values.lengths()[i] = entries.length(from + i);
        }
        return values;
    }
}
