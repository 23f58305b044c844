package org.stoadb.storage.encoding;

import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.integer.IntegerStream;
import org.stoadb.storage.encoding.text.TextStream;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.Vector;

/** Byte strings as codes into the chunk's own dictionary, which is decoded on first use, or into the table's. */
final class CodedChunk extends Chunk {
    static final int LOCAL_TAG = 7;
    static final int SHARED_TAG = 8;

    private final Supplier<Dictionary> source;
    private final IntegerStream codes;
    private @Nullable Dictionary dictionary;

    private CodedChunk(Supplier<Dictionary> source, IntegerStream codes) {
        this.source = source;
        this.codes = codes;
    }

    static CodedChunk withOwnDictionary(ByteReader in, int rowCount) {
        int size = in.readInt();
        TextStream entries = new TextStream(in, size);
        return new CodedChunk(() -> decode(entries, size), IntegerStream.open(in, rowCount));
    }

    static CodedChunk withSharedDictionary(ByteReader in, int rowCount, @Nullable Dictionary shared) {
        if (shared == null) {
            throw in.damaged("it has codes, but its column has no dictionary");
        }
        return new CodedChunk(() -> shared, IntegerStream.open(in, rowCount));
    }

    private static Dictionary decode(TextStream entries, int size) {
        BytesVector values = new BytesVector();
        values.reset(size);
        entries.read(0, size, values);
        int[] offsets = Arrays.copyOf(values.starts(), size + 1);
        offsets[size] = values.get(size - 1).end();
        return new Dictionary(values.data(), offsets, size);
    }

    @Override
    public Dictionary dictionary() {
        if (dictionary == null) {
            dictionary = source.get();
        }
        return dictionary;
    }

    @Override
    void readRows(int firstRow, int count, Vector target) {
        codes.read(firstRow, count, ((BytesVector) target).resetCoded(dictionary(), count));
    }

    @Override
    void gatherRows(int[] rows, int count, Vector target) {
        codes.gather(rows, count, ((BytesVector) target).resetCoded(dictionary(), count));
    }

    @Override
    IntegerStream selectable() {
        return codes;
    }
}
