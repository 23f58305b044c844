package org.stoadb.engine.table;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;

/** Row ids as bitmaps, in pages that each make at most one batch. One thread adds at a time. */
public final class RowIdSet {
    public static final int PAGE_IDS = Batch.MAX_ROWS;
    private static final int PAGES_PER_TASK = 32;

    private final TreeMap<Long, Page> pages = new TreeMap<>();
    private @Nullable Page lastUsed;
    private long size;

    /** The members among {@link #PAGE_IDS} consecutive ids. */
    public static final class Page {
        private final long firstId;
        private final long[] bits = new long[PAGE_IDS / Long.SIZE];

        private Page(long firstId) {
            this.firstId = firstId;
        }

        public int size() {
            int count = 0;
            for (long word : bits) {
                count += Long.bitCount(word);
            }
            return count;
        }

        /** The members, in ascending order. */
        public long[] ids() {
            long[] ids = new long[size()];
            int count = 0;
            for (int word = 0; word < bits.length; word++) {
                for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
                    ids[count++] = firstId + (long) word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                }
            }
            return ids;
        }
    }

    /** All the rows of a table that are not deleted. */
    public static RowIdSet allOf(Table table) {
        RowIdSet ids = new RowIdSet();
        table.contents().groups().forEach(ids::addLive);
        return ids;
    }

    void addLive(GroupData group) {
        for (int row = 0; row < group.rowCount; row++) {
            if (!group.isDeleted(row)) {
                add(group.firstRowId + row);
            }
        }
    }

    public void add(long id) {
        long firstId = id & -PAGE_IDS;
        if (lastUsed == null || lastUsed.firstId != firstId) {
            lastUsed = pages.computeIfAbsent(firstId, Page::new);
        }
        int word = (int) (id - firstId) / Long.SIZE;
        size += ~lastUsed.bits[word] >>> id & 1;
        lastUsed.bits[word] |= 1L << id;
    }

    public void addAll(RowIdSet other) {
        for (Page added : other.pages.values()) {
            Page page = pages.computeIfAbsent(added.firstId, Page::new);
            for (int word = 0; word < page.bits.length; word++) {
                size += Long.bitCount(added.bits[word] & ~page.bits[word]);
                page.bits[word] |= added.bits[word];
            }
        }
    }

    public long size() {
        return size;
    }

    /** Cuts pages into lists that are each worth a task on another thread. */
    public static List<List<Page>> inTasks(List<Page> pages) {
        List<List<Page>> tasks = new ArrayList<>();
        for (int from = 0; from < pages.size(); from += PAGES_PER_TASK) {
            tasks.add(pages.subList(from, Math.min(from + PAGES_PER_TASK, pages.size())));
        }
        return tasks;
    }

    /** In ascending order; none is empty. */
    public List<Page> pages() {
        return new ArrayList<>(pages.values());
    }
}
