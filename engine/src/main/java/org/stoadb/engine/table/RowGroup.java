package org.stoadb.engine.table;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.Names;
import org.stoadb.error.StoaException;
import org.stoadb.storage.encoding.ChunkReader;
import org.stoadb.storage.statistics.ChunkStatistics;

/** Consecutive rows of one version of a table, with a chunk for each column. Any thread may use it. */
public final class RowGroup {
    public static final int MAX_ROWS = GroupData.TARGET_ROWS / 2 * 3;

    private final Table table;
    private final GroupData data;

    RowGroup(Table table, GroupData data) {
        this.table = table;
        this.data = data;
    }

    /** The rows in the chunks, deleted ones included. */
    public int rowCount() {
        return data.rowCount;
    }

    /** A row's id is this plus its position. Ids ascend through the table, and hold for the length of a statement. */
    public long firstRowId() {
        return data.firstRowId;
    }

    /** Bit {@code row & 63} of word {@code row >>> 6} is set for each deleted row; null if there is none. */
    public long @Nullable [] deleted() {
        return data.deleted;
    }

    /** Deleted rows count too. */
    public ChunkStatistics statistics(int column) {
        return data.chunks.get(column).statistics();
    }

    /** A reader for the calling thread. The coded chunks of a column mostly share one dictionary. */
    public ChunkReader open(int column) {
        try {
            return data.chunks
                    .get(column)
                    .open(table.contents().columns().get(column).dictionary());
        } catch (StoaException e) {
            String name = table.definition().columns().get(column).name();
            throw e.state()
                    .error(
                            "column " + Names.quote(name) + " of table "
                                    + table.name().quoted() + ": " + e.getMessage(),
                            e);
        }
    }
}
