package org.stoadb.engine.change;

import java.util.List;
import java.util.function.LongPredicate;
import org.stoadb.engine.index.KeyHashes;
import org.stoadb.engine.index.KeyIndex;
import org.stoadb.engine.table.RowFetcher;
import org.stoadb.engine.table.RowIdSet;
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
        Vector[] ordered = inIndexOrder(keys);
        long[] found = new long[count];
        for (int row = 0; row < count; row++) {
            long own = row < ownRowIds.length ? ownRowIds[row] : NO_ROW;
            found[row] = search(ordered, row, rowId -> rowId != own, rowId -> true);
        }
        return found;
    }

    /** Adds every live row that has one of the keys. */
    void findAll(Vector[] keys, int count, RowIdSet found) {
        Vector[] ordered = inIndexOrder(keys);
        for (int row = 0; row < count; row++) {
            search(ordered, row, rowId -> true, rowId -> {
                found.add(rowId);
                return false;
            });
        }
    }

    private Vector[] inIndexOrder(Vector[] keys) {
        return indexOrder.stream().map(column -> keys[columns.indexOf(column)]).toArray(Vector[]::new);
    }

    private long search(Vector[] keys, int row, LongPredicate considers, LongPredicate stopsAt) {
        if (KeyHashes.hasNull(keys, row)) {
            return NO_ROW;
        }
        return index.find(
                KeyHashes.of(keys, row),
                rowId -> considers.test(rowId) && table.isLive(rowId) && has(rowId, keys, row) && stopsAt.test(rowId));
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
