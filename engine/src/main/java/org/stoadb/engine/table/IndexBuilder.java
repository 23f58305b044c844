package org.stoadb.engine.table;

import java.util.Arrays;
import java.util.List;
import org.stoadb.engine.index.EntrySort;
import org.stoadb.engine.index.KeyHashes;
import org.stoadb.engine.index.KeyIndex;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.storage.file.BlockWriter;
import org.stoadb.vector.Vector;

/** Adds rows to one of a table's indexes, in runs as long as the memory budget allows. */
final class IndexBuilder {
    private static final int STALE_ENTRIES_ALLOWED = 4096;
    private static final int SHARE_OF_MEMORY = 4;

    /** The entries as they are made, once sorted, and as stored bytes. */
    private static final int BYTES_PER_ENTRY = 3 * Long.BYTES;

    private final Table table;
    private final List<Integer> columns;
    private final Destination destination;
    private final QueryContext context;
    private final int maxRunEntries;

    /** The rows that may repeat a key. */
    final RowIdSet collisions = new RowIdSet();

    IndexBuilder(Table table, List<Integer> columns, Destination destination, QueryContext context) {
        this.table = table;
        this.columns = columns;
        this.destination = destination;
        this.context = context;
        long affordable = context.memoryLimitBytes() / SHARE_OF_MEMORY / BYTES_PER_ENTRY;
        this.maxRunEntries = (int) Math.max(RowIdSet.PAGE_IDS, Math.min(affordable, KeyIndex.MAX_RUN_ENTRIES));
    }

    /** Returns the index with the rows added. One that is missing, too narrow or mostly stale is built anew. */
    KeyIndex add(RowIdSet rows) {
        Contents contents = table.contents();
        KeyIndex index = contents.indexes().get(columns);
        List<RowIdSet.Page> pages = rows.pages();
        if (index == null
                || !index.hasRoomFor(contents.endRowId())
                || index.entryCount() > 2 * contents.liveCount() + STALE_ENTRIES_ALLOWED) {
            index = KeyIndex.empty(contents.endRowId());
            pages = rows.size() == contents.liveCount()
                    ? pages
                    : RowIdSet.allOf(table).pages();
        }
        int pagesPerRun = maxRunEntries / RowIdSet.PAGE_IDS;
        for (int from = 0; from < pages.size(); from += pagesPerRun) {
            index = addRun(index, pages.subList(from, Math.min(from + pagesPerRun, pages.size())));
        }
        return index;
    }

    private KeyIndex addRun(KeyIndex index, List<RowIdSet.Page> pages) {
        Reservation memory = context.reserve("indexing a key");
        memory.resize((long) BYTES_PER_ENTRY * countRows(pages));
        List<List<RowIdSet.Page>> tasks = RowIdSet.inTasks(pages);
        long[][] parts = new long[tasks.size()][];
        context.inParallel(parts.length, task -> parts[task] = entriesOf(tasks.get(task), index));
        long[] entries = EntrySort.sort(parts, context);
        if (table.layout.unique.contains(columns)) {
            index.findCollisions(entries, collisions::add);
        }
        Contents contents = table.contents();
        long endRowId = contents.endRowId();
        boolean hasGaps = contents.liveCount() < endRowId;
        KeyIndex grown = index.with(entries, maxRunEntries, hasGaps ? contents::isLive : rowId -> rowId < endRowId);
        BlockWriter writer = destination.writer();
        if (writer != null) {
            grown.storeLongRuns(writer);
        }
        memory.release();
        return grown;
    }

    private long[] entriesOf(List<RowIdSet.Page> pages, KeyIndex index) {
        long[] entries = new long[countRows(pages)];
        int count = 0;
        RowFetcher fetcher = new RowFetcher(table);
        for (RowIdSet.Page page : pages) {
            long[] ids = page.ids();
            fetcher.show(ids, ids.length);
            Vector[] key = fetcher.columns(columns);
            for (int row = 0; row < ids.length; row++) {
                if (!KeyHashes.hasNull(key, row)) {
                    entries[count++] = index.entry(KeyHashes.of(key, row), ids[row]);
                }
            }
        }
        return count == entries.length ? entries : Arrays.copyOf(entries, count);
    }

    private static int countRows(List<RowIdSet.Page> pages) {
        int count = 0;
        for (RowIdSet.Page page : pages) {
            count += page.size();
        }
        return count;
    }
}
