package org.stoadb.engine.table;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.storage.encoding.ChunkReader;
import org.stoadb.storage.encoding.DictionaryBuilder;
import org.stoadb.storage.file.Block;
import org.stoadb.storage.file.BlockWriter;
import org.stoadb.storage.file.PayloadReader;
import org.stoadb.storage.file.PayloadWriter;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;

/** One version of the dictionary that a text column's chunks share. A later version only adds entries. */
final class ColumnDictionary {
    static final ColumnDictionary EMPTY = new ColumnDictionary(List.of(), 0, null);

    final List<Segment> segments;
    final int size;
    final int byteCount;

    @Nullable
    Block block;

    // Both can be made again from the segments. They outlive statements, so no budget covers them; held softly, they
    // give way when the heap is needed, and a dictionary that a statement uses stays the same instance.
    private volatile SoftReference<@Nullable Dictionary> entries;
    private SoftReference<@Nullable DictionaryBuilder> builder;

    /** Consecutive entries, stored as a chunk. */
    record Segment(Block block, int size) {}

    /** The builder, if there is one, holds just these entries. */
    ColumnDictionary(List<Segment> segments, int byteCount, @Nullable DictionaryBuilder builder) {
        this.segments = segments;
        this.size = segments.stream().mapToInt(Segment::size).sum();
        this.byteCount = byteCount;
        this.builder = new SoftReference<>(builder);
        this.entries = new SoftReference<>(builder == null ? null : builder.snapshot());
    }

    Dictionary entries() {
        Dictionary known = entries.get();
        return known != null ? known : decodeOnce();
    }

    private synchronized Dictionary decodeOnce() {
        Dictionary known = entries.get();
        if (known == null) {
            known = decode();
            entries = new SoftReference<>(known);
        }
        return known;
    }

    private Dictionary decode() {
        byte[] data = new byte[byteCount + Long.BYTES];
        int[] offsets = new int[size + 1];
        BytesVector values = new BytesVector();
        int code = 0;
        for (Segment segment : segments) {
            ChunkReader reader = ChunkReader.open(segment.block().payload(), null);
            reader.read(0, segment.size(), values);
            reader.recycle();
            for (int row = 0; row < segment.size(); row++, code++) {
                System.arraycopy(values.data(), values.start(row), data, offsets[code], values.length(row));
                offsets[code + 1] = offsets[code] + values.length(row);
            }
        }
        return new Dictionary(data, offsets, size);
    }

    /** A builder of these entries, for the caller alone: if its additions are rolled back, it is dropped with them. */
    synchronized DictionaryBuilder takeBuilder() {
        DictionaryBuilder taken = builder.get();
        builder.clear();
        if (taken == null) {
            taken = new DictionaryBuilder();
            for (int code = 0; code < size; code++) {
                taken.add(entries().data(), entries().start(code), entries().length(code));
            }
        }
        return taken;
    }

    /** Takes back a builder to which nothing was added. */
    synchronized void returnBuilder(DictionaryBuilder unchanged) {
        builder = new SoftReference<>(unchanged);
    }

    Block store(BlockWriter writer) {
        if (block == null) {
            PayloadWriter out = new PayloadWriter();
            out.putInt(byteCount);
            segments.forEach(segment -> out.putInt(segment.size()));
            block = writer.write(segments.stream().map(Segment::block).toList(), out);
        }
        return block;
    }

    static ColumnDictionary load(Block block) {
        PayloadReader in = block.read();
        int byteCount = in.getInt();
        List<Segment> segments = new ArrayList<>();
        for (Block child : block.children()) {
            segments.add(new Segment(child, in.getInt()));
        }
        ColumnDictionary dictionary = new ColumnDictionary(segments, byteCount, null);
        dictionary.block = block;
        return dictionary;
    }
}
