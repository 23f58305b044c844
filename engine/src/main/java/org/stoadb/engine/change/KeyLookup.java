package org.stoadb.engine.change;

import java.util.List;
import org.stoadb.engine.index.KeyHashes;
import org.stoadb.engine.index.KeyIndex;
import org.stoadb.engine.table.RowFetcher;
import org.stoadb.engine.table.Table;
import org.stoadb.vector.Vector;

/** One thread's way to find a table's rows by the columns of a key or foreign key. */
final class KeyLookup {
    static final long NO_ROW = -1;

    private final Table table;
    private final List<Integer> columns;
    private final List<Integer> indexOrder;
    private final KeyIndex index;
    private final RowFetcher fetcher;
    private final long[] candidate = new long[1];

    /** The columns may come in any order, which is then the order of the values looked up. */
    KeyLookup(Table table, List<Integer> columns) {
        this.table = table;
        this.columns = columns;
        this.indexOrder = columns.stream().sorted().toList();
        this.index = table.index(indexOrder);
        this.fetcher = new RowFetcher(table);
    }

    /** For each key, a live row that has it, or {@link #NO_ROW}. A key with a NULL finds none. */
    long[] find(Vector[] keys, int count) {
        return findOthers(keys, count, new long[0]);
    }

    /** As {@link #find}, passing over the row that each key comes from. */
    long[] findOthers(Vector[] keys, int count, long[] ownRowIds) {
        Vector[] ordered = new Vector[keys.length];
        for (int i = 0; i < ordered.length; i++) {
            ordered[i] = keys[columns.indexOf(indexOrder.get(i))];
        }
        long[] found = new long[count];
        for (int row = 0; row < count; row++) {
            found[row] = findOne(ordered, row, row < ownRowIds.length ? ownRowIds[row] : NO_ROW);
        }
        return found;
    }

    private long findOne(Vector[] keys, int row, long ownRowId) {
        if (KeyHashes.hasNull(keys, row)) {
            return NO_ROW;
        }
        return index.find(
                KeyHashes.of(keys, row), rowId -> rowId != ownRowId && table.isLive(rowId) && has(rowId, keys, row));
    }

    private boolean has(long rowId, Vector[] keys, int row) {
        candidate[0] = rowId;
        fetcher.show(candidate, 1);
        for (int i = 0; i < keys.length; i++) {
            Vector stored = fetcher.column(indexOrder.get(i));
            if (stored.isNull(0) || stored.compare(0, keys[i], row) != 0) {
                return false;
            }
        }
        return true;
    }
}
