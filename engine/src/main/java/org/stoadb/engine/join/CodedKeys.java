package org.stoadb.engine.join;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Selection;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.Vector;

/** One thread's memory of the build row that each code of a text key finds, so that it is hashed and compared once. */
final class CodedKeys {
    private static final int MAX_ENTRIES = 1 << 20;
    private static final int UNKNOWN = 0;
    /** Rows are kept raised by this, so that {@link JoinIndex#NO_ROW} too lies above {@link #UNKNOWN}. */
    private static final int RAISE = 2;

    private final JoinTable table;
    private final BytesVector newKeys = new BytesVector();
    private final Selection newRows = new Selection();
    private @Nullable Dictionary dictionary;
    private int[] firstRowByCode = {};

    CodedKeys(JoinTable table) {
        this.table = table;
    }

    /** As {@link JoinTable#find}, for keys of any kind. */
    int find(Vector[] keys, int count, long[] scratch, int[] probeRows, int[] firstRows) {
        if (keys.length != 1
                || !(keys[0] instanceof BytesVector text)
                || text.nulls() != null
                || !use(text.dictionary())) {
            return table.find(keys, count, scratch, probeRows, firstRows);
        }
        long[] codes = text.codes();
        int[] rows = newRows.withRoomFor(count);
        int newCount = markNewCodes(codes, count, rows);
        if (newCount > 0) {
            newKeys.gather(text, rows, newCount);
            int found = table.find(new Vector[] {newKeys}, newCount, scratch, probeRows, firstRows);
            for (int i = 0; i < found; i++) {
                firstRowByCode[(int) newKeys.codes()[probeRows[i]]] = firstRows[i] + RAISE;
            }
        }
        return recall(codes, count, probeRows, firstRows);
    }

    private boolean use(@Nullable Dictionary entries) {
        if (entries == null || entries.size() > MAX_ENTRIES) {
            return false;
        } else if (!Objects.equals(entries, dictionary)) {
            dictionary = entries;
            firstRowByCode = new int[entries.size()];
        }
        return true;
    }

    private int markNewCodes(long[] codes, int count, int[] rows) {
        int newCount = 0;
        for (int row = 0; row < count; row++) {
            if (firstRowByCode[(int) codes[row]] == UNKNOWN) {
                firstRowByCode[(int) codes[row]] = JoinIndex.NO_ROW + RAISE;
                rows[newCount++] = row;
            }
        }
        return newCount;
    }

    private int recall(long[] codes, int count, int[] probeRows, int[] firstRows) {
        int found = 0;
        for (int row = 0; row < count; row++) {
            int first = firstRowByCode[(int) codes[row]] - RAISE;
            probeRows[found] = row;
            firstRows[found] = first;
            found += ~first >>> 31;
        }
        return found;
    }
}
