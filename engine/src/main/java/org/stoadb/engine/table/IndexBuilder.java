package org.stoadb.engine.table;

import java.util.List;
import org.stoadb.engine.index.KeyHashes;
import org.stoadb.engine.index.KeyIndex;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.storage.file.BlockWriter;
import org.stoadb.vector.Vector;

/** Adds rows to one of a table's indexes. Threads hash and sort slices of them, which then join the index in turn. */
final class IndexBuilder {
    private static final int MAX_SLICE_PAGES = KeyIndex.MAX_RUN_ENTRIES / 4 / RowIdSet.PAGE_IDS;
    private static final int STALE_ENTRIES_ALLOWED = 4096;

    /** The entries themselves, the merged run and its stored bytes. */
    private static final int BYTES_PER_ENTRY = 4 * Long.BYTES;

    private final Table table;
    private final List<Integer> columns;
    private final Destination destination;
    private final QueryContext context;

    /** The rows that may repeat a key. */
    final RowIdSet collisions = new RowIdSet();

    private KeyIndex index;

    IndexBuilder(Table table, List<Integer> columns, Destination destination, QueryContext context) {
        this.table = table;
        this.columns = columns;
        this.destination = destination;
        this.context = context;
        this.index = table.index(columns);
    }

    /** Returns the index with the rows added. One that is missing, too narrow or mostly stale is built anew. */
    KeyIndex add(RowIdSet rows) {
        Contents contents = table.contents();
        boolean rebuild = !contents.indexes().containsKey(columns)
                || !index.hasRoomFor(contents.endRowId())
                || index.entryCount() > 2 * contents.liveCount() + STALE_ENTRIES_ALLOWED;
        if (rebuild) {
            index = KeyIndex.empty(contents.endRowId());
        }
        List<RowIdSet.Page> pages = (rebuild ? RowIdSet.allOf(table) : rows).pages();
        long affordable = TableWriter.targetBytes(context) / RowIdSet.PAGE_IDS / Long.BYTES;
        int slicePages = (int) Math.min(affordable, MAX_SLICE_PAGES);
        KeyIndex format = index;
        context.inParallel((pages.size() + slicePages - 1) / slicePages, slice -> {
            int from = slice * slicePages;
            addSlice(pages.subList(from, Math.min(from + slicePages, pages.size())), format);
        });
        return index;
    }

    private void addSlice(List<RowIdSet.Page> pages, KeyIndex format) {
        int rowCount = 0;
        for (RowIdSet.Page page : pages) {
            rowCount += page.size();
        }
        Reservation memory = context.reserve("indexing a key");
        memory.resize((long) BYTES_PER_ENTRY * rowCount);
        long[] entries = new long[rowCount];
        int count = 0;
        RowFetcher fetcher = new RowFetcher(table);
        for (RowIdSet.Page page : pages) {
            long[] ids = page.ids();
            fetcher.show(ids, ids.length);
            Vector[] key = fetcher.columns(columns);
            for (int row = 0; row < ids.length; row++) {
                if (!KeyHashes.hasNull(key, row)) {
                    entries[count++] = format.entry(KeyHashes.of(key, row), ids[row]);
                }
            }
        }
        KeyIndex.sort(entries, count);
        addRun(entries, count);
        memory.release();
    }

    private synchronized void addRun(long[] entries, int count) {
        if (table.layout.unique.contains(columns)) {
            index.findCollisions(entries, count, collisions::add);
        }
        Contents contents = table.contents();
        long endRowId = contents.endRowId();
        boolean hasGaps = contents.liveCount() < endRowId;
        index = index.with(entries, count, hasGaps ? contents::isLive : rowId -> rowId < endRowId);
        BlockWriter writer = destination.writer();
        if (writer != null) {
            index.storeLongRuns(writer);
        }
    }
}
