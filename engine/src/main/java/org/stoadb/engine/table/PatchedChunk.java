package org.stoadb.engine.table;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Selection;
import org.stoadb.storage.encoding.ChunkReader;
import org.stoadb.storage.file.Block;
import org.stoadb.storage.file.PayloadReader;
import org.stoadb.storage.file.PayloadWriter;
import org.stoadb.storage.statistics.ChunkStatistics;
import org.stoadb.type.Bytes;
import org.stoadb.type.Form;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.ValueSet;
import org.stoadb.vector.Vector;

/** A chunk with new values laid over a few of its rows, so that a small update need not encode the others again. */
final class PatchedChunk implements Chunk {
    final Chunk base;

    /** The patched rows, ascending. */
    final int[] rows;

    private final Chunk values;
    private final ChunkStatistics statistics;

    PatchedChunk(Chunk base, int[] rows, Chunk values, ChunkStatistics statistics) {
        this.base = base;
        this.rows = rows;
        this.values = values;
        this.statistics = statistics;
    }

    @Override
    public ChunkStatistics statistics() {
        return statistics;
    }

    @Override
    public ChunkReader open(ColumnDictionary dictionary) {
        return new Reader(base.open(dictionary), values.open(dictionary));
    }

    @Override
    public long heapBytes() {
        return base.heapBytes() + values.heapBytes();
    }

    @Override
    public void write(PayloadWriter out, List<Block> children) {
        out.putByte(PATCHED);
        out.putInt(rows.length);
        Arrays.stream(rows).forEach(out::putInt);
        base.write(out, children);
        values.write(out, children);
        out.putBytes(Bytes.of(statistics.toBytes()));
    }

    static Chunk read(Form form, int rowCount, PayloadReader in, Iterator<Block> children) {
        int[] rows = new int[in.getInt()];
        Arrays.setAll(rows, i -> in.getInt());
        Chunk base = Chunk.read(form, rowCount, in, children);
        Chunk values = Chunk.read(form, rows.length, in, children);
        return new PatchedChunk(base, rows, values, ChunkStatistics.fromBytes(in.getBytes()));
    }

    /** The position of the first patched row that is not before the given one. */
    private int firstPatchFrom(int row) {
        int found = Arrays.binarySearch(rows, row);
        return found >= 0 ? found : -found - 1;
    }

    private final class Reader implements ChunkReader {
        private final ChunkReader baseReader;
        private final ChunkReader patchReader;
        private final Selection selected = new Selection();
        private @Nullable Vector patches;
        private @Nullable BytesVector unpatchedText;

        Reader(ChunkReader baseReader, ChunkReader patchReader) {
            this.baseReader = baseReader;
            this.patchReader = patchReader;
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // Codes are comparable only within one instance.
        public @Nullable Dictionary dictionary() {
            return baseReader.dictionary() == patchReader.dictionary() ? baseReader.dictionary() : null;
        }

        @Override
        public void read(int firstRow, int count, Vector target) {
            baseReader.read(firstRow, count, target);
            makeWritable(target, count);
            for (int i = firstPatchFrom(firstRow); i < rows.length && rows[i] < firstRow + count; i++) {
                overlay(target, rows[i] - firstRow, i);
            }
        }

        @Override
        public void gather(int[] wanted, int count, Vector target) {
            baseReader.gather(wanted, count, target);
            makeWritable(target, count);
            for (int at = 0, i = count == 0 ? 0 : firstPatchFrom(wanted[0]); at < count && i < rows.length; ) {
                if (rows[i] < wanted[at]) {
                    i++;
                } else if (rows[i] == wanted[at++]) {
                    overlay(target, at - 1, i);
                }
            }
        }

        @Override
        public int select(int firstRow, int count, ValueSet set, int[] found, int at) {
            int[] match = selected.withRoomFor(1);
            int from = firstRow;
            int end = at;
            for (int i = firstPatchFrom(firstRow); i < rows.length && rows[i] < firstRow + count; i++) {
                end = baseReader.select(from, rows[i] - from, set, found, end);
                found[end] = rows[i];
                end += patchReader.select(i, 1, set, match, 0);
                from = rows[i] + 1;
            }
            return baseReader.select(from, firstRow + count - from, set, found, end);
        }

        @Override
        public void recycle() {
            baseReader.recycle();
            patchReader.recycle();
        }

        /** Text that is not to stay coded must own its bytes before a row can be set. */
        private void makeWritable(Vector target, int count) {
            if (target instanceof BytesVector text && dictionary() == null) {
                if (unpatchedText == null) {
                    unpatchedText = new BytesVector();
                }
                unpatchedText.reset(0);
                unpatchedText.append(0, text, 0, count);
                text.reset(0);
                text.append(0, unpatchedText, 0, count);
                text.flatten(count);
            }
        }

        private void overlay(Vector target, int row, int patch) {
            if (patches == null) {
                patches = Vector.of(target.form());
                patchReader.read(0, rows.length, patches);
            }
            if (target instanceof BytesVector text && text.dictionary() != null) {
                text.codes()[row] = ((BytesVector) patches).codes()[patch];
                if (patches.isNull(patch) || text.isNull(row)) {
                    text.writableNulls()[row] = patches.isNull(patch);
                }
            } else {
                target.setFrom(row, patches, patch);
            }
        }
    }
}
