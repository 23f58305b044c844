package org.stoadb.engine.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.index.KeyIndex;
import org.stoadb.engine.pipeline.Pipeline;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.vector.Vector;

/**
 * Makes new versions of a table, step by step within one statement, and keeps its indexes up. It checks no constraint.
 * Row ids hold until {@link #finish}.
 */
public final class TableEditor {
    private final Destination destination;
    private final QueryContext context;
    private final boolean startedEmpty;
    private final Map<List<Integer>, RowIdSet> collisions = new HashMap<>();
    private Table table;

    /** Computes a column, on one thread, from batches of the table as it was. */
    public interface ColumnFunction {
        /** {@code position} is the number of rows before the batch. */
        Vector apply(Batch rows, long position);
    }

    public TableEditor(Table table, Destination destination, QueryContext context) {
        this.table = table;
        this.destination = destination;
        this.context = context;
        this.startedEmpty = table.contents().groups().isEmpty();
    }

    /** The version that the steps so far have made. */
    public Table table() {
        return table;
    }

    /** Gives, once, the rows written so far that may repeat a key, by the key's ascending positions. */
    public Map<List<Integer>, RowIdSet> takeCollisions() {
        Map<List<Integer>, RowIdSet> taken = Map.copyOf(collisions);
        collisions.clear();
        return taken;
    }

    /** Appends rows and returns their count. If the table has an index, their ids are added to the set. */
    public long append(Pipeline rows, RowIdSet ids) {
        GroupEncoder encoder = newEncoder(table);
        List<GroupData> groups = new ArrayList<>(table.contents().groups());
        long firstRowId = table.contents().endRowId();
        long nextRowId = firstRowId;
        RowIdSet added = new RowIdSet();
        for (GroupData written : new TableWriter(table.types(), encoder, context).write(rows)) {
            GroupData group = written.startingAt(nextRowId);
            groups.add(group);
            nextRowId = group.endRowId();
            if (!table.layout.indexed.isEmpty()) {
                added.addLive(group);
            }
        }
        table = table.with(encoder.finish(table.contents(), groups));
        index(added, key -> true);
        ids.addAll(added);
        return nextRowId - firstRowId;
    }

    /** Deletes rows, and returns how many of them were live. */
    public long delete(RowIdSet ids) {
        Contents contents = table.contents();
        Map<Integer, long[]> bitmaps = new HashMap<>();
        for (RowIdSet.Page page : ids.pages()) {
            long[] rowIds = page.ids();
            for (int i = 0; i < rowIds.length; ) {
                int position = contents.groupOf(rowIds[i]);
                GroupData group = contents.groups().get(position);
                long[] deleted = bitmaps.computeIfAbsent(position, key -> group.copyOfDeleted());
                for (; i < rowIds.length && rowIds[i] < group.endRowId(); i++) {
                    int row = (int) (rowIds[i] - group.firstRowId);
                    deleted[row >>> 6] |= 1L << row;
                }
            }
        }
        List<GroupData> groups = new ArrayList<>(contents.groups());
        bitmaps.forEach(
                (position, deleted) -> groups.set(position, groups.get(position).withDeleted(deleted)));
        table = table.with(contents.withGroups(groups));
        return contents.liveCount() - table.rowCount();
    }

    /** Drops all rows, with the dictionaries and indexes. Identity columns go on from where they were. */
    public void truncate() {
        List<Contents.ColumnState> columns = table.contents().columns().stream()
                .map(column -> column.withDictionary(ColumnDictionary.EMPTY))
                .toList();
        table = table.with(new Contents(List.of(), columns, Map.of()));
    }

    /** Takes rows of an id and then a value for each listed column. Returns the rows that were reached. */
    public RowIdSet update(List<Integer> columns, Pipeline changes) {
        GroupEncoder encoder = newEncoder(table);
        GroupPatcher.Result result = new GroupPatcher(table, columns, encoder, context).apply(changes);
        table = table.with(encoder.finish(table.contents(), result.groups()));
        index(result.updated(), key -> !Collections.disjoint(key, columns));
        return result.updated();
    }

    public long identitiesTaken(int column) {
        return table.contents().columns().get(column).identitiesTaken();
    }

    public void setIdentitiesTaken(int column, long count) {
        List<Contents.ColumnState> columns = new ArrayList<>(table.contents().columns());
        columns.set(column, new Contents.ColumnState(columns.get(column).dictionary(), count));
        table = table.with(table.contents().withColumns(columns));
    }

    /** Changes to a definition with the same types, and builds the indexes that it adds. */
    public void redefine(TableDefinition definition) {
        Layout before = table.layout;
        table = table.withDefinition(definition);
        Predicate<List<Integer>> becomesUnique =
                key -> table.layout.unique.contains(key) && !before.unique.contains(key);
        rebuildIndexes(key -> !before.indexed.contains(key) || becomesUnique.test(key));
    }

    /** Changes to a definition in which one column is new, at the end, or has new values and perhaps a new type. */
    public void computeColumn(TableDefinition definition, int position, Supplier<ColumnFunction> function) {
        // Deleted rows must not reach the function, which could fail on them.
        merge(true);
        Table source = table;
        List<Contents.ColumnState> columns = new ArrayList<>(source.contents().columns());
        Contents.ColumnState state = position < columns.size()
                ? columns.get(position).withDictionary(ColumnDictionary.EMPTY)
                : Contents.ColumnState.NEW;
        put(columns, position, state);
        Table target = source.with(
                new Layout(definition),
                new Contents(List.of(), columns, source.contents().indexes()));

        GroupEncoder encoder = newEncoder(target);
        GroupData[] groups = source.contents().groups().toArray(GroupData[]::new);
        long[] positions = new long[groups.length + 1];
        for (int i = 0; i < groups.length; i++) {
            positions[i + 1] = positions[i] + groups[i].rowCount;
        }
        context.inParallel(groups.length, i -> {
            Vector values = Vector.of(target.types().get(position).form());
            compute(new RowFetcher(source), groups[i].liveRowIds(), positions[i], function.get(), values);
            groups[i] = withColumn(groups[i], position, values, encoder);
        });
        table = target.with(encoder.finish(target.contents(), Arrays.asList(groups)));
        rebuildIndexes(key -> key.contains(position));
    }

    private static void compute(RowFetcher rows, long[] ids, long position, ColumnFunction function, Vector target) {
        for (int from = 0; from < ids.length; from += Batch.MAX_ROWS) {
            long[] batchIds = Arrays.copyOfRange(ids, from, Math.min(from + Batch.MAX_ROWS, ids.length));
            Vector values = function.apply(rows.show(batchIds, batchIds.length), position + from);
            target.append(from, values, 0, batchIds.length);
        }
    }

    private static GroupData withColumn(GroupData group, int position, Vector values, GroupEncoder encoder) {
        long plainBytes = group.plainBytes + PlainVectors.byteCount(values, group.rowCount);
        boolean tiny = GroupEncoder.isTiny(group.rowCount, plainBytes);
        List<Chunk> chunks = new ArrayList<>(group.chunks);
        put(chunks, position, encoder.encode(position, group.rowCount, tiny, (column, empty) -> values));
        return group.withChunks(chunks, plainBytes);
    }

    /** Changes to a definition that lacks one column, and every key that had it. */
    public void dropColumn(TableDefinition definition, int position) {
        Contents contents = table.contents();
        List<GroupData> groups = contents.groups().stream()
                .map(group -> group.withChunks(without(group.chunks, position), group.plainBytes))
                .toList();
        Map<List<Integer>, KeyIndex> indexes = new LinkedHashMap<>();
        contents.indexes().forEach((key, index) -> {
            if (!key.contains(position)) {
                indexes.put(
                        key.stream()
                                .map(column -> column > position ? column - 1 : column)
                                .toList(),
                        index);
            }
        });
        table = table.with(
                new Layout(definition), new Contents(groups, without(contents.columns(), position), indexes));
    }

    /** Clears out all deleted rows and their keys. */
    public void purge() {
        table = table.with(table.contents().withIndexes(Map.of()));
        merge(true);
        rebuildIndexes(key -> true);
        collisions.clear();
    }

    /** Merges small groups and clears out mostly deleted ones, which may give rows new ids. */
    public Table finish() {
        merge(false);
        return table;
    }

    private void merge(boolean purge) {
        GroupMerger merger = new GroupMerger(table, purge, context);
        if (merger.hasWork()) {
            GroupEncoder encoder = newEncoder(table);
            RowIdSet moved = new RowIdSet();
            table = table.with(encoder.finish(table.contents(), merger.apply(encoder, moved)));
            index(moved, key -> true);
            collisions.clear();
        }
        if (table.contents().groups().isEmpty()) {
            truncate();
        }
    }

    private void rebuildIndexes(Predicate<List<Integer>> which) {
        Map<List<Integer>, KeyIndex> kept = new LinkedHashMap<>(table.contents().indexes());
        kept.keySet().removeIf(which);
        table = table.with(table.contents().withIndexes(kept));
        if (table.layout.indexed.stream().anyMatch(which)) {
            index(RowIdSet.allOf(table), which);
        }
    }

    private void index(RowIdSet rows, Predicate<List<Integer>> which) {
        if (rows.size() == 0 || table.layout.indexed.isEmpty()) {
            return;
        }
        Map<List<Integer>, KeyIndex> indexes =
                new LinkedHashMap<>(table.contents().indexes());
        for (List<Integer> key : table.layout.indexed) {
            if (which.test(key)) {
                IndexBuilder builder = new IndexBuilder(table, key, destination, context);
                indexes.put(key, builder.add(rows));
                if (builder.collisions.size() > 0) {
                    collisions.computeIfAbsent(key, unused -> new RowIdSet()).addAll(builder.collisions);
                }
            }
        }
        table = table.with(table.contents().withIndexes(indexes));
    }

    private GroupEncoder newEncoder(Table target) {
        return new GroupEncoder(target, destination, startedEmpty, context);
    }

    private static <T> void put(List<T> list, int position, T item) {
        if (position == list.size()) {
            list.add(item);
        } else {
            list.set(position, item);
        }
    }

    private static <T> List<T> without(List<T> list, int position) {
        List<T> rest = new ArrayList<>(list);
        rest.remove(position);
        return rest;
    }
}
