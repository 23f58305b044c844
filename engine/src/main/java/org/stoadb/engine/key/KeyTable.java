package org.stoadb.engine.key;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.batch.Selection;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/**
 * Numbers distinct keys from 0, and keeps them. It adapts to the keys that it meets: while they pack into a long, it
 * finds them in an array if the codes are dense and in a hash table if not; other keys are hashed and compared.
 */
public final class KeyTable implements KeyNumbering {
    private static final int MAX_ARRAY_CODES = 1 << 23;
    private static final int ARRAY_CODES_AT_START = 1 << 12;
    private static final int ARRAY_CODES_PER_ROW_SEEN = 32;

    private final RowBuffer stored;
    private final Vector[] storedKeys;
    private final Selection newRows = new Selection();
    private long[] codes = {};
    private long rowsSeen;

    private boolean packing;
    private @Nullable KeyLayout layout;
    /** Each code's id plus one. */
    private int @Nullable [] array;

    private final CodeMap map = new CodeMap(0);

    /** Without {@code packing}, all keys take the general path. */
    public KeyTable(List<DataType> types, boolean packing) {
        this.stored = new RowBuffer(types);
        this.storedKeys = stored.columns();
        this.packing = packing;
    }

    @Override
    public RowBuffer keys() {
        return stored;
    }

    /** Whether keys are found in an array, which stays quick at sizes where a hash table does not. */
    public boolean isDense() {
        return array != null;
    }

    @Override
    public void number(Vector[] keys, int count, int[] ids) {
        rowsSeen += count;
        if (codes.length < count) {
            codes = new long[Math.max(count, 2 * codes.length)];
        }
        while (packing && !pack(keys, count)) {
            layout = layoutFor(keys, count);
            packing = layout != null;
            reindex();
        }
        if (!packing) {
            KeyHashes.hash(keys, 0, count, codes);
        } else if (array == null && fitsArray()) {
            reindex();
        }
        int[] rows = newRows.withRoomFor(count);
        int added = array != null ? findInArray(array, count, ids, rows) : findInMap(count, ids, rows);
        if (added > 0) {
            stored.append(Batch.of(count, keys), rows, added);
        }
        if (!packing && added < count && !KeyEquality.allEqual(keys, newRows.all(count), storedKeys, ids, count)) {
            resolveCollisions(keys, count, ids);
        }
    }

    @Override
    public void clear() {
        stored.clear();
        map.clear();
        array = null;
        layout = null;
        rowsSeen = 0;
    }

    @Override
    public long retainedBytes() {
        return stored.retainedBytes() + map.retainedBytes() + (array == null ? 0 : 4L * array.length);
    }

    private boolean pack(Vector[] keys, int count) {
        if (layout == null) {
            return false;
        }
        layout.pack(keys, 0, count, codes);
        return noneNegative(codes, count);
    }

    private static boolean noneNegative(long[] codes, int count) {
        long all = 0;
        for (int i = 0; i < count; i++) {
            all |= codes[i];
        }
        return all >= 0;
    }

    private @Nullable KeyLayout layoutFor(Vector[] keys, int count) {
        List<KeyRange> ranges = new ArrayList<>();
        for (int key = 0; key < keys.length; key++) {
            KeyRange range = KeyRange.of(keys[key], count);
            if (range != null) {
                range = layout == null
                        ? range.paddedTo(0)
                        : layout.ranges().get(key).widenedFor(range);
            }
            if (range == null) {
                return null;
            }
            ranges.add(range);
        }
        return KeyLayout.of(ranges);
    }

    private boolean fitsArray() {
        long affordable = ARRAY_CODES_AT_START + rowsSeen * ARRAY_CODES_PER_ROW_SEEN;
        return layout != null && layout.codeCount() <= Math.min(affordable, MAX_ARRAY_CODES);
    }

    private void reindex() {
        int size = stored.rowCount();
        long[] storedCodes = new long[size];
        if (layout == null) {
            KeyHashes.hash(storedKeys, 0, size, storedCodes);
        } else {
            layout.pack(storedKeys, 0, size, storedCodes);
        }
        array = layout != null && fitsArray() ? new int[(int) layout.codeCount()] : null;
        map.clear();
        for (int id = 0; id < size; id++) {
            long code = storedCodes[id];
            if (array != null) {
                array[(int) code] = id + 1;
            } else {
                while (map.putIfAbsent(code, id) != id) {
                    code = KeyHashes.next(code);
                }
            }
        }
    }

    private int findInArray(int[] idsByCode, int count, int[] ids, int[] rowsAdded) {
        long[] rowCodes = codes;
        int size = stored.rowCount();
        int added = 0;
        for (int row = 0; row < count; row++) {
            int code = (int) rowCodes[row];
            int idPlusOne = idsByCode[code];
            if (idPlusOne == 0) {
                rowsAdded[added++] = row;
                idPlusOne = size + added;
                idsByCode[code] = idPlusOne;
            }
            ids[row] = idPlusOne - 1;
        }
        return added;
    }

    private int findInMap(int count, int[] ids, int[] rowsAdded) {
        int size = stored.rowCount();
        int added = 0;
        for (int row = 0; row < count; row++) {
            int id = map.putIfAbsent(codes[row], size + added);
            ids[row] = id;
            rowsAdded[added] = row;
            added += id == size + added ? 1 : 0;
        }
        return added;
    }

    private void resolveCollisions(Vector[] keys, int count, int[] ids) {
        for (int row = 0; row < count; row++) {
            long code = codes[row];
            while (!KeyEquality.equal(keys, row, storedKeys, ids[row])) {
                code = KeyHashes.next(code);
                ids[row] = map.putIfAbsent(code, stored.rowCount());
                if (ids[row] == stored.rowCount()) {
                    stored.append(Batch.of(count, keys), row, 1);
                }
            }
        }
    }
}
