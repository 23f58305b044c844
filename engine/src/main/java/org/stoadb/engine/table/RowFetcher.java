package org.stoadb.engine.table;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.LazyBatch;
import org.stoadb.engine.batch.Selection;
import org.stoadb.storage.encoding.ChunkReader;
import org.stoadb.vector.Vector;

/** One thread's way to a table's rows by their ids, as a batch whose columns are fetched when they are asked for. */
public final class RowFetcher extends LazyBatch {
    private final Table table;
    private final Contents contents;
    private final Selection positions = new Selection();
    private final @Nullable ColumnCursor[] cursors;
    private long[] ids = {};

    /** The chunk of a column that was read last. */
    private static final class ColumnCursor {
        private final Vector scratch;
        private int group = -1;
        private @Nullable ChunkReader reader;

        ColumnCursor(Vector scratch) {
            this.scratch = scratch;
        }
    }

    public RowFetcher(Table table) {
        super(table.types());
        this.table = table;
        this.contents = table.contents();
        this.cursors = new ColumnCursor[table.types().size()];
    }

    /** Shows the rows with the first ids of an array, which is not copied. Ascending ids are the quickest. */
    public Batch show(long[] rowIds, int count) {
        ids = rowIds;
        begin(count);
        return this;
    }

    /** Some columns of the rows shown. */
    public Vector[] columns(List<Integer> columns) {
        Vector[] vectors = new Vector[columns.size()];
        for (int i = 0; i < vectors.length; i++) {
            vectors[i] = column(columns.get(i));
        }
        return vectors;
    }

    @Override
    protected void load(int column, Vector target) {
        fetch(column, ids, rowCount(), target);
    }

    @Override
    protected void load(int column, int[] rows, int count, Vector target) {
        target.gather(column(column), rows, count);
    }

    /** Replaces the target's content with a copy of a column of any number of rows. */
    void fetch(int column, long[] rowIds, int count, Vector target) {
        ColumnCursor cursor = cursors[column];
        if (cursor == null) {
            cursor = new ColumnCursor(Vector.of(target.form()));
            cursors[column] = cursor;
        }
        target.reset(count);
        for (int done = 0; done < count; ) {
            int group = contents.groupOf(rowIds[done]);
            GroupData data = contents.groups().get(group);
            int[] rows = positions.withRoomFor(Math.min(count - done, Batch.MAX_ROWS));
            int taken = takeAscending(rowIds, done, Math.min(count, done + Batch.MAX_ROWS), data, rows);
            if (cursor.reader == null || cursor.group != group) {
                ChunkReader next = new RowGroup(table, data).open(column);
                if (cursor.reader != null) {
                    cursor.reader.recycle();
                }
                cursor.reader = next;
                cursor.group = group;
            }
            cursor.reader.gather(rows, taken, cursor.scratch);
            target.append(done, cursor.scratch, 0, taken);
            done += taken;
        }
    }

    private static int takeAscending(long[] rowIds, int from, int to, GroupData group, int[] rows) {
        int taken = 0;
        for (int i = from; i < to && rowIds[i] < group.endRowId() && (i == from || rowIds[i] >= rowIds[i - 1]); i++) {
            rows[taken++] = (int) (rowIds[i] - group.firstRowId);
        }
        return taken;
    }
}
