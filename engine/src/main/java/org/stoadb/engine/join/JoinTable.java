package org.stoadb.engine.join;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.key.CodeMap;
import org.stoadb.engine.key.KeyHashes;
import org.stoadb.engine.key.KeyLayout;
import org.stoadb.engine.key.KeyRange;
import org.stoadb.engine.key.Partitions;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Settings.FastPath;
import org.stoadb.engine.pipeline.ValueFilter;
import org.stoadb.type.Form;
import org.stoadb.vector.Vector;

/** A join's build rows, indexed by their keys in the way that suits those keys. Threads share it once it is built. */
final class JoinTable {
    static final String PURPOSE = "a join";
    /** About what indexing takes, beside the rows themselves. */
    static final int BYTES_PER_ROW = 40;

    private static final int DENSE_CODES_AT_LEAST = 1 << 16;
    private static final int DENSE_CODES_PER_ROW = 256;
    private static final long MAX_DENSE_CODES = 1L << 30;
    private static final int ROWS_PER_TASK = 1 << 15;
    private static final int SCRATCH_BYTES_PER_ROW = 13;

    private final RowBuffer rows;
    private final List<JoinKey> keys;
    private final Vector[] keyColumns;
    private final @Nullable KeyLayout layout;
    private final JoinIndex index;

    JoinTable(RowBuffer rows, List<JoinKey> keys, QueryContext context) {
        this.rows = rows;
        this.keys = keys;
        this.keyColumns =
                keys.stream().map(key -> rows.column(key.buildColumn())).toArray(Vector[]::new);
        this.layout = keys.isEmpty() || context.settings().allows(FastPath.DENSE_KEYS) ? layoutOfKeys() : null;

        int rowCount = rows.rowCount();
        int partitionCount =
                Integer.highestOneBit(Math.max(1, Math.min(rowCount / ROWS_PER_TASK, Partitions.MAX_COUNT)));
        long denseLimit = Math.min(DENSE_CODES_AT_LEAST + (long) DENSE_CODES_PER_ROW * rowCount, MAX_DENSE_CODES);
        Reservation memory = context.reserve(PURPOSE);
        if (layout != null && layout.codeCount() <= denseLimit) {
            memory.resize(DenseIndex.bytesFor(rowCount, layout.codeCount()) + 4L * rowCount);
            this.index = new DenseIndex(rowCount, layout.codeCount(), partitionCount);
        } else {
            memory.resize(CodeMap.bytesFor(rowCount) + 4L * rowCount);
            this.index = new HashIndex(rowCount, partitionCount, layout == null ? keyColumns : null);
        }
        memory.grow((long) SCRATCH_BYTES_PER_ROW * rowCount);
        fill(partitionCount, context);
        memory.grow((long) -SCRATCH_BYTES_PER_ROW * rowCount);
    }

    RowBuffer rows() {
        return rows;
    }

    List<JoinKey> keys() {
        return keys;
    }

    /** See {@link JoinIndex#successors}. */
    int @Nullable [] successors() {
        return index.successors();
    }

    /** Writes the probe rows whose keys are present and the first build row of each; returns how many there are. */
    int find(Vector[] probeKeys, int count, long[] codes, int[] probeRows, int[] firstRows) {
        encode(probeKeys, 0, count, codes);
        int found = index.find(codes, count, probeRows, firstRows);
        return index instanceof HashIndex hashed ? hashed.verify(probeKeys, codes, found, probeRows, firstRows) : found;
    }

    /** A filter that passes at least the values that one key has here, or null if a scan could not use one. */
    @Nullable
    ValueFilter filterFor(int key) {
        Vector column = keyColumns[key];
        if (column.form() != Form.LONG || (keys.get(key).nullSafe() && column.nulls() != null)) {
            return null;
        }
        KeyRange range = layout == null ? null : layout.ranges().get(key);
        long[] bits = keys.size() == 1 && index instanceof DenseIndex dense ? dense.bits() : null;
        return new KeyFilter(column, rows.rowCount(), range, bits);
    }

    /** Text is never packed: the probe side's codes would refer to another dictionary. */
    private @Nullable KeyLayout layoutOfKeys() {
        List<KeyRange> ranges = new ArrayList<>();
        for (int key = 0; key < keyColumns.length; key++) {
            KeyRange range =
                    keyColumns[key].form() == Form.BYTES ? null : KeyRange.of(keyColumns[key], rows.rowCount());
            if (range == null) {
                return null;
            }
            ranges.add(keys.get(key).nullSafe() ? range : range.withoutNull());
        }
        return KeyLayout.of(ranges);
    }

    private void encode(Vector[] keyVectors, int from, int to, long[] codes) {
        if (layout == null) {
            KeyHashes.hash(keyVectors, from, to, codes);
        } else {
            layout.pack(keyVectors, from, to, codes);
        }
    }

    private void fill(int partitionCount, QueryContext context) {
        int rowCount = rows.rowCount();
        boolean large = partitionCount > 1;
        long[] codes = new long[rowCount];
        byte[] partitionOfRow = new byte[rowCount];
        context.inParallelIf(large, (rowCount + ROWS_PER_TASK - 1) / ROWS_PER_TASK, task -> {
            int from = task * ROWS_PER_TASK;
            int to = Math.min(rowCount, from + ROWS_PER_TASK);
            encode(keyColumns, from, to, codes);
            for (int row = from; large && row < to; row++) {
                partitionOfRow[row] = index.partitionOf(codes[row]);
            }
            leaveOutNulls(from, to, partitionOfRow);
        });
        Partitions partitions = Partitions.of(partitionOfRow, rowCount, partitionCount, context);
        context.inParallelIf(large, partitionCount, partition -> index.reserve(codes, partitions, partition));
        index.seal();
        context.inParallelIf(large, partitionCount, partition -> index.insert(codes, partitions, partition));
    }

    private void leaveOutNulls(int from, int to, byte[] partitionOfRow) {
        for (int key = 0; key < keyColumns.length; key++) {
            boolean[] nulls = keys.get(key).nullSafe() ? null : keyColumns[key].nulls();
            for (int row = from; nulls != null && row < to; row++) {
                if (nulls[row]) {
                    partitionOfRow[row] = Partitions.NONE;
                }
            }
        }
    }
}
