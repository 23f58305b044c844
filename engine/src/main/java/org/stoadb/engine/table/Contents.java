package org.stoadb.engine.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.index.KeyIndex;
import org.stoadb.storage.file.Block;
import org.stoadb.storage.file.BlockWriter;
import org.stoadb.storage.file.PagedList;
import org.stoadb.storage.file.PayloadReader;
import org.stoadb.storage.file.PayloadWriter;
import org.stoadb.type.DataType;

/**
 * All that a version of a table holds besides its definition.
 *
 * @param groups in the order of their row ids
 * @param indexes by the positions of their columns, in ascending order
 */
record Contents(List<GroupData> groups, List<ColumnState> columns, Map<List<Integer>, KeyIndex> indexes) {
    /**
     * What a column keeps across its chunks.
     *
     * @param identitiesTaken how many numbers an identity column has handed out
     */
    record ColumnState(ColumnDictionary dictionary, long identitiesTaken) {
        static final ColumnState NEW = new ColumnState(ColumnDictionary.EMPTY, 0);

        ColumnState withDictionary(ColumnDictionary newDictionary) {
            return newDictionary == dictionary ? this : new ColumnState(newDictionary, identitiesTaken);
        }
    }

    static Contents empty(int columnCount) {
        return new Contents(List.of(), Collections.nCopies(columnCount, ColumnState.NEW), Map.of());
    }

    Contents withGroups(List<GroupData> newGroups) {
        return new Contents(newGroups, columns, indexes);
    }

    Contents withColumns(List<ColumnState> newColumns) {
        return new Contents(groups, newColumns, indexes);
    }

    Contents withIndexes(Map<List<Integer>, KeyIndex> newIndexes) {
        return new Contents(groups, columns, newIndexes);
    }

    long liveCount() {
        long count = 0;
        for (GroupData group : groups) {
            count += group.liveCount;
        }
        return count;
    }

    /** The id that the next appended row gets. */
    long endRowId() {
        return groups.isEmpty() ? 0 : groups.get(groups.size() - 1).endRowId();
    }

    /** The position of the group whose chunks hold a row, or -1. */
    int groupOf(long rowId) {
        int low = 0;
        int high = groups.size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            GroupData group = groups.get(middle);
            if (rowId < group.firstRowId) {
                high = middle - 1;
            } else if (rowId >= group.endRowId()) {
                low = middle + 1;
            } else {
                return middle;
            }
        }
        return -1;
    }

    boolean isLive(long rowId) {
        int position = groupOf(rowId);
        return position >= 0 && !groups.get(position).isDeleted((int) (rowId - groups.get(position).firstRowId));
    }

    /** Adds this version's part to a table's block. */
    void store(List<Block> children, PayloadWriter out, @Nullable Block earlierGroups, BlockWriter writer) {
        List<Block> groupBlocks = new ArrayList<>(groups.size());
        for (GroupData group : groups) {
            groupBlocks.add(group.store(writer));
        }
        children.add(PagedList.write(groupBlocks, earlierGroups, writer));
        for (ColumnState column : columns) {
            out.putLong(column.identitiesTaken());
            out.putFlag(column.dictionary().size > 0);
            if (column.dictionary().size > 0) {
                children.add(column.dictionary().store(writer));
            }
        }
        indexes.forEach((key, index) -> {
            out.putList(key, out::putInt);
            children.add(index.store(writer));
        });
    }

    /** Takes from an earlier version the row groups and dictionaries that are unchanged. */
    static Contents load(Iterator<Block> children, PayloadReader in, Layout layout, @Nullable Contents earlier) {
        List<DataType> types = layout.types;
        Map<@Nullable Block, GroupData> knownGroups = new HashMap<>();
        Map<@Nullable Block, ColumnDictionary> knownDictionaries = new HashMap<>();
        if (earlier != null) {
            earlier.groups.forEach(group -> knownGroups.put(group.block, group));
            earlier.columns.forEach(column -> knownDictionaries.put(column.dictionary.block, column.dictionary));
        }
        List<GroupData> groups = new ArrayList<>();
        for (Block block : PagedList.read(children.next())) {
            groups.add(knownGroups.computeIfAbsent(block, unknown -> GroupData.load(block, types)));
        }
        List<ColumnState> columns = new ArrayList<>();
        while (columns.size() < types.size()) {
            long identitiesTaken = in.getLong();
            Block block = in.getFlag() ? children.next() : null;
            ColumnDictionary dictionary = block == null
                    ? ColumnDictionary.EMPTY
                    : knownDictionaries.computeIfAbsent(block, unknown -> ColumnDictionary.load(block));
            columns.add(new ColumnState(dictionary, identitiesTaken));
        }
        Map<List<Integer>, KeyIndex> indexes = new LinkedHashMap<>();
        while (children.hasNext()) {
            indexes.put(
                    in.getList(in::getInt),
                    KeyIndex.load(
                            children.next(), "table " + layout.definition.name().quoted()));
        }
        return new Contents(groups, columns, indexes);
    }
}
