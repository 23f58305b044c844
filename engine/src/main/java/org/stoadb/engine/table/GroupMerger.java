package org.stoadb.engine.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.stoadb.engine.pipeline.QueryContext;

/**
 * Keeps row groups large and mostly live. A small group is merged with its neighbour once they are of like size, so a
 * row is rewritten a logarithmic number of times, and a table has only a few small groups.
 */
final class GroupMerger {
    private static final int LIKE_SIZE_RATIO = 4;

    private final Table table;
    private final QueryContext context;
    private final List<Merge> merges = new ArrayList<>();

    /** Consecutive groups that become one. */
    private static final class Merge {
        private final List<GroupData> groups = new ArrayList<>(2);
        private int liveCount;
        private long plainBytes;
        private boolean rewrite;

        void add(GroupData group) {
            groups.add(group);
            liveCount += group.liveCount;
            plainBytes += group.plainBytes * group.liveCount / group.rowCount;
        }

        /** Whether any row gets a new id. */
        boolean movesRows() {
            return rewrite && groups.get(groups.size() - 1).endRowId() != groups.get(0).firstRowId + liveCount;
        }
    }

    /** With {@code purge}, no deleted row is left. */
    GroupMerger(Table table, boolean purge, QueryContext context) {
        this.table = table;
        this.context = context;
        long targetBytes = TableWriter.targetBytes(context);
        for (GroupData group : table.contents().groups()) {
            if (group.liveCount > 0) {
                Merge last = new Merge();
                last.add(group);
                last.rewrite = purge ? group.deleted != null : group.liveCount < group.rowCount / 2;
                while (!merges.isEmpty() && belongTogether(merges.get(merges.size() - 1), last, targetBytes)) {
                    Merge earlier = merges.remove(merges.size() - 1);
                    last.groups.forEach(earlier::add);
                    earlier.rewrite = true;
                    last = earlier;
                }
                merges.add(last);
            }
        }
    }

    private static boolean belongTogether(Merge earlier, Merge later, long targetBytes) {
        int rows = earlier.liveCount + later.liveCount;
        long bytes = earlier.plainBytes + later.plainBytes;
        return GroupEncoder.isTiny(rows, bytes)
                || (earlier.liveCount < GroupData.TARGET_ROWS / 2
                        && earlier.liveCount <= LIKE_SIZE_RATIO * later.liveCount
                        && rows <= GroupData.TARGET_ROWS
                        && bytes <= targetBytes / 2);
    }

    boolean hasWork() {
        return merges.size() < table.contents().groups().size()
                || merges.stream().anyMatch(merge -> merge.rewrite);
    }

    /** Returns the table's new groups, and adds the new ids of the rows that moved to a set. */
    List<GroupData> apply(GroupEncoder encoder, RowIdSet moved) {
        GroupData[] groups = new GroupData[merges.size()];
        List<Integer> rewritten = new ArrayList<>();
        for (int i = 0; i < groups.length; i++) {
            groups[i] = merges.get(i).groups.get(0);
            if (merges.get(i).rewrite) {
                rewritten.add(i);
            }
        }
        context.inParallel(rewritten.size(), task -> {
            int position = rewritten.get(task);
            groups[position] = rewrite(merges.get(position), encoder);
        });
        for (int position : rewritten) {
            if (merges.get(position).movesRows()) {
                moved.addLive(groups[position]);
            }
        }
        return Arrays.asList(groups);
    }

    private GroupData rewrite(Merge merge, GroupEncoder encoder) {
        long[] ids = new long[merge.liveCount];
        int count = 0;
        for (GroupData group : merge.groups) {
            System.arraycopy(group.liveRowIds(), 0, ids, count, group.liveCount);
            count += group.liveCount;
        }
        RowFetcher fetcher = new RowFetcher(table);
        return encoder.encodeGroup(merge.groups.get(0).firstRowId, ids.length, merge.plainBytes, (column, empty) -> {
            fetcher.fetch(column, ids, ids.length, empty);
            return empty;
        });
    }
}
