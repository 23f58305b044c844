package org.stoadb.engine.key;

import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.batch.Selection;
import org.stoadb.type.DataType;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Numbers a long key whose equal values come together and are never NULL, which needs no table at all. */
public final class KeyRuns implements KeyNumbering {
    private final RowBuffer stored;
    private final Selection runStarts = new Selection();
    private long lastKey;

    public KeyRuns(List<DataType> types) {
        this.stored = new RowBuffer(types);
    }

    @Override
    public void number(Vector[] keys, int count, int[] ids) {
        long[] values = ((LongVector) keys[0]).values();
        int[] starts = runStarts.withRoomFor(count + 1);
        int lastId = stored.rowCount() - 1;
        long previous = lastId < 0 ? ~values[0] : lastKey;
        int added = 0;
        for (int row = 0; row < count; row++) {
            long difference = values[row] ^ previous;
            previous = values[row];
            starts[added] = row;
            added += (int) ((difference | -difference) >>> 63);
            ids[row] = lastId + added;
        }
        lastKey = previous;
        stored.append(Batch.of(count, keys), starts, added);
    }

    @Override
    public RowBuffer keys() {
        return stored;
    }

    @Override
    public void clear() {
        stored.clear();
    }

    @Override
    public long retainedBytes() {
        return stored.retainedBytes();
    }
}
