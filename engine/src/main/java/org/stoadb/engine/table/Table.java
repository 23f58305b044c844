package org.stoadb.engine.table;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.index.KeyIndex;
import org.stoadb.engine.schema.Relation;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;
import org.stoadb.error.StoaException;
import org.stoadb.storage.file.Block;
import org.stoadb.storage.file.BlockWriter;
import org.stoadb.storage.file.PayloadReader;
import org.stoadb.storage.file.PayloadWriter;
import org.stoadb.storage.statistics.ChunkStatistics;
import org.stoadb.type.DataType;

/** One immutable version of a table. Any thread may read it for as long as its snapshot is held. */
public final class Table implements Relation {
    private static final int DEFINITION_CHILD = 0;
    private static final int GROUPS_CHILD = 1;

    final Layout layout;
    private final Lazy<Contents> contents;
    private final Lazy<List<RowGroup>> rowGroups = new Lazy<>(this::bindRowGroups);
    private final AtomicReferenceArray<@Nullable ChunkStatistics> statistics;

    /** The last stored version that this one descends from, whose pages it may share. */
    private final @Nullable Block ancestor;

    private @Nullable Block block;

    private Table(Layout layout, Lazy<Contents> contents, @Nullable Block ancestor) {
        this.layout = layout;
        this.contents = contents;
        this.ancestor = ancestor;
        this.statistics = new AtomicReferenceArray<>(layout.types.size());
    }

    public static Table empty(TableDefinition definition) {
        return new Table(
                new Layout(definition),
                Lazy.of(Contents.empty(definition.columns().size())),
                null);
    }

    @Override
    public TableName name() {
        return definition().name();
    }

    public TableDefinition definition() {
        return layout.definition;
    }

    public List<DataType> types() {
        return layout.types;
    }

    /** Whether the two are versions of one table between which only rows changed. */
    public boolean isDefinedAs(Table other) {
        return layout == other.layout;
    }

    /** The rows that are not deleted. */
    public long rowCount() {
        return contents().liveCount();
    }

    public List<RowGroup> rowGroups() {
        return rowGroups.get();
    }

    /** A column's statistics over all row groups. Deleted rows count too, so the bounds may not be reached. */
    public ChunkStatistics statistics(int column) {
        ChunkStatistics merged = statistics.get(column);
        if (merged == null) {
            merged = contents().groups().stream()
                    .map(group -> group.chunks.get(column).statistics())
                    .reduce(ChunkStatistics::merge)
                    .orElse(ChunkStatistics.EMPTY);
            statistics.set(column, merged);
        }
        return merged;
    }

    public boolean isLive(long rowId) {
        return contents().isLive(rowId);
    }

    /** The index of a key or foreign key, given by the ascending positions of its columns. */
    public KeyIndex index(List<Integer> columns) {
        KeyIndex index = contents().indexes().get(columns);
        return index != null ? index : KeyIndex.empty(0);
    }

    /** Whether deleted rows, or their keys, still take space. */
    public boolean hasRemains() {
        long rowCount = rowCount();
        return contents().groups().stream().anyMatch(group -> group.deleted != null)
                || contents().indexes().values().stream().anyMatch(index -> index.entryCount() > rowCount);
    }

    /** The heap that the rows of a temporary table take. */
    public long heapBytes() {
        long bytes = 0;
        for (GroupData group : contents().groups()) {
            bytes += group.heapBytes();
        }
        for (KeyIndex index : contents().indexes().values()) {
            bytes += Long.BYTES * index.entryCount();
        }
        return bytes;
    }

    /** The same rows under a definition that has the same types and no new keys. */
    public Table withDefinition(TableDefinition definition) {
        Layout changed = new Layout(definition);
        Map<List<Integer>, KeyIndex> indexes = new LinkedHashMap<>(contents().indexes());
        indexes.keySet().retainAll(changed.indexed);
        return with(changed, contents().withIndexes(indexes));
    }

    Contents contents() {
        return contents.get();
    }

    Table with(Contents newContents) {
        return with(layout, newContents);
    }

    Table with(Layout newLayout, Contents newContents) {
        return new Table(newLayout, Lazy.of(newContents), block != null ? block : ancestor);
    }

    private List<RowGroup> bindRowGroups() {
        return contents().groups().stream()
                .map(group -> new RowGroup(this, group))
                .toList();
    }

    /** Writes whatever of this version is not stored yet, as a block whose payload starts with the given kind. */
    public Block store(int kind, BlockWriter writer) {
        if (block == null) {
            List<Block> children = new ArrayList<>();
            children.add(layout.store(writer));
            PayloadWriter out = new PayloadWriter();
            out.putByte(kind);
            contents()
                    .store(
                            children,
                            out,
                            ancestor == null ? null : ancestor.children().get(GROUPS_CHILD),
                            writer);
            block = writer.write(children, out);
        }
        return block;
    }

    /**
     * Reads a table's definition. The rest is read when it is first needed, except for what an earlier version of its
     * name has in memory.
     */
    public static Table load(Block block, Function<TableName, @Nullable Table> earlierVersions) {
        Layout layout = Layout.load(block.children().get(DEFINITION_CHILD));
        Table earlier = earlierVersions.apply(layout.definition.name());
        Contents known = earlier == null ? null : earlier.contents.peek();
        Table table = new Table(layout, new Lazy<>(() -> loadContents(block, layout, known)), null);
        table.block = block;
        return table;
    }

    private static Contents loadContents(Block block, Layout layout, @Nullable Contents earlier) {
        try {
            PayloadReader afterKind = block.read();
            afterKind.getByte();
            return Contents.load(block.children().listIterator(GROUPS_CHILD), afterKind, layout, earlier);
        } catch (StoaException e) {
            throw within(layout, e);
        }
    }

    /** Checks all the blocks of a stored table afresh. */
    void verifyBlocks(Runnable checkCancelled) {
        try {
            requireNonNull(block).verifyTree(child -> true, checkCancelled);
        } catch (StoaException e) {
            throw within(layout, e);
        }
    }

    private static StoaException within(Layout layout, StoaException e) {
        return e.state().error("table " + layout.definition.name().quoted() + ": " + e.getMessage(), e);
    }
}
