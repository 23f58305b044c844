package org.stoadb.engine.catalog;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.DefinitionCodec;
import org.stoadb.engine.schema.Names;
import org.stoadb.engine.schema.Relation;
import org.stoadb.engine.schema.ViewDefinition;
import org.stoadb.engine.table.Table;
import org.stoadb.storage.file.Block;
import org.stoadb.storage.file.BlockWriter;
import org.stoadb.storage.file.PagedList;
import org.stoadb.storage.file.PayloadReader;
import org.stoadb.storage.file.PayloadWriter;

/** An immutable set of schemas, tables and views: those of a file, or a session's temporary ones. */
public final class Namespace {
    private static final int SCHEMA = 1;
    private static final int TABLE = 2;
    private static final int VIEW = 3;
    private static final AtomicLong LAST_VERSION = new AtomicLong();

    private final List<Entry> entries;
    private final Map<Object, Integer> positions;

    /** Differs between any two namespaces whose definitions do. */
    final long version;

    /** The last stored namespace that this one descends from, whose pages it may share. */
    private final @Nullable Block ancestor;

    private @Nullable Block block;

    /** A schema that was created, as its name was written. */
    record Schema(String name) {}

    /** A {@link Schema}, a {@link Table} or a {@link ViewDefinition}. */
    private static final class Entry {
        private final Object value;
        private @Nullable Block block;

        Entry(Object value, @Nullable Block block) {
            this.value = value;
            this.block = block;
        }

        Object key() {
            return value instanceof Relation relation ? relation.name() : Names.key(((Schema) value).name());
        }
    }

    private Namespace(List<Entry> entries, Map<Object, Integer> positions, long version, @Nullable Block ancestor) {
        this.entries = entries;
        this.positions = positions;
        this.version = version;
        this.ancestor = ancestor;
    }

    public static Namespace empty() {
        return new Namespace(List.of(), Map.of(), 0, null);
    }

    /** The key is a relation's name, or {@link Names#key} of a schema's. */
    @Nullable
    Object find(Object key) {
        Integer position = positions.get(key);
        return position == null ? null : entries.get(position).value;
    }

    <T> List<T> all(Class<T> kind) {
        List<T> found = new ArrayList<>();
        for (Entry entry : entries) {
            if (kind.isInstance(entry.value)) {
                found.add(kind.cast(entry.value));
            }
        }
        return found;
    }

    public List<Table> tables() {
        return all(Table.class);
    }

    /** The heap that the rows of temporary tables take. */
    public long heapBytes() {
        return tables().stream().mapToLong(Table::heapBytes).sum();
    }

    /** Adds an object, or replaces the one of its name. */
    Namespace with(Object value) {
        Entry entry = new Entry(value, null);
        List<Entry> changed = new ArrayList<>(entries);
        Integer position = positions.get(entry.key());
        if (position == null) {
            Map<Object, Integer> grown = new HashMap<>(positions);
            grown.put(entry.key(), changed.size());
            changed.add(entry);
            return successor(changed, grown, true);
        }
        Object old = changed.set(position, entry).value;
        return successor(changed, positions, !(old instanceof Table a && value instanceof Table b && a.isDefinedAs(b)));
    }

    /** The last entry takes the place of the one removed, so that at most two pages change. */
    Namespace without(Object key) {
        List<Entry> changed = new ArrayList<>(entries);
        Map<Object, Integer> shrunk = new HashMap<>(positions);
        Entry last = changed.remove(changed.size() - 1);
        int position = requireNonNull(shrunk.remove(key));
        if (position < changed.size()) {
            changed.set(position, last);
            shrunk.put(last.key(), position);
        }
        return successor(changed, shrunk, true);
    }

    private Namespace successor(List<Entry> newEntries, Map<Object, Integer> newPositions, boolean redefined) {
        long newVersion = redefined ? LAST_VERSION.incrementAndGet() : version;
        return new Namespace(newEntries, newPositions, newVersion, block != null ? block : ancestor);
    }

    /** Writes whatever is not stored yet, and returns the root of the file's tree. */
    public Block store(BlockWriter writer) {
        if (block != null) {
            return block;
        }
        List<Block> blocks = new ArrayList<>(entries.size());
        for (Entry entry : entries) {
            if (entry.block == null) {
                entry.block = store(entry.value, writer);
            }
            blocks.add(entry.block);
        }
        block = PagedList.write(blocks, ancestor, writer);
        return block;
    }

    private static Block store(Object value, BlockWriter writer) {
        if (value instanceof Table table) {
            return table.store(TABLE, writer);
        }
        PayloadWriter out = new PayloadWriter();
        if (value instanceof ViewDefinition view) {
            out.putByte(VIEW);
            DefinitionCodec.write(view, out);
        } else {
            out.putByte(SCHEMA);
            out.putText(((Schema) value).name());
        }
        return writer.write(out);
    }

    public boolean isStoredIn(Block root) {
        return root.equals(block);
    }

    /** Loads another commit of the same file, keeping what is already in memory of all that it leaves unchanged. */
    public Namespace reload(Block root) {
        Map<@Nullable Block, Entry> known = new HashMap<>();
        entries.forEach(entry -> known.put(entry.block, entry));
        List<Entry> loaded = new ArrayList<>();
        Map<Object, Integer> loadedPositions = new HashMap<>();
        for (Block entryBlock : PagedList.read(root)) {
            Entry entry = known.get(entryBlock);
            if (entry == null) {
                entry = new Entry(load(entryBlock), entryBlock);
            }
            loadedPositions.put(entry.key(), loaded.size());
            loaded.add(entry);
        }
        Namespace namespace = new Namespace(loaded, loadedPositions, LAST_VERSION.incrementAndGet(), null);
        namespace.block = root;
        return namespace;
    }

    private Object load(Block entryBlock) {
        PayloadReader in = entryBlock.read();
        return switch (in.getByte()) {
            case TABLE -> Table.load(entryBlock, name -> find(name) instanceof Table earlier ? earlier : null);
            case VIEW -> DefinitionCodec.readView(in);
            default -> new Schema(in.getText());
        };
    }

    /** Checks the blocks of the catalog itself afresh. */
    public void verifyAllButTables(Runnable checkCancelled) {
        Set<@Nullable Block> ofTables = new HashSet<>();
        entries.stream().filter(entry -> entry.value instanceof Table).forEach(entry -> ofTables.add(entry.block));
        if (block != null) {
            block.verifyTree(child -> !ofTables.contains(child), checkCancelled);
        }
    }
}
