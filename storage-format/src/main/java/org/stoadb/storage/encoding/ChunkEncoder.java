package org.stoadb.storage.encoding;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stoadb.storage.encoding.buffer.ByteWriter;
import org.stoadb.storage.encoding.buffer.Scratch;
import org.stoadb.storage.encoding.buffer.Zstandard;
import org.stoadb.storage.encoding.integer.Bitmap;
import org.stoadb.storage.encoding.integer.IntegerEncoder;
import org.stoadb.storage.statistics.ChunkStatistics;
import org.stoadb.type.Bytes;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** Turns vectors into chunks, choosing each one's encoding from its values. One thread uses it, for any columns. */
public final class ChunkEncoder {
    public static final int MAX_ROWS = 1 << 18;

    private static final double ZSTANDARD_SHARE = 0.95;

    private final ByteWriter out = new ByteWriter();
    private final Scratch scratch = new Scratch();
    private final TextCoder coder = new TextCoder();

    /** Encodes the first rows of a vector, which is left as it was. */
    public EncodedChunk encode(Vector values, int rowCount, ColumnEncoding column) {
        if (rowCount > MAX_ROWS) {
            throw new IllegalArgumentException("a chunk of " + rowCount + " rows");
        }
        BytesVector coded = values instanceof BytesVector text ? coder.tryCoding(text, rowCount) : null;
        ChunkStatistics statistics = ChunkStatistics.of(coded == null ? values : coded, rowCount);
        boolean[] nulls = statistics.nullCount() > 0 ? values.nulls() : null;
        int distinctCount = (int) statistics.distinctCount();

        out.setSize(0);
        writeNulls(nulls, rowCount);
        boolean shared = false;
        if (values instanceof LongVector longs) {
            Chunk.writeHeader(LongChunk.TAG, rowCount, out);
            writeLongs(longs.values(), nulls, rowCount, distinctCount);
        } else if (values instanceof DoubleVector doubles) {
            DoubleEncoder.write(doubles.values(), nulls, rowCount, distinctCount, scratch.longs(rowCount), out);
        } else if (values instanceof Int128Vector wide) {
            writeInt128(wide, nulls, rowCount, distinctCount);
        } else {
            shared = writeText((BytesVector) values, coded, nulls, rowCount, column);
        }
        // Packed values are read with whole-word loads, which may pass the end of the last stream.
        out.putLong(0);
        return new EncodedChunk(finish(column.compression), statistics, shared);
    }

    private void writeNulls(boolean @Nullable [] nulls, int rowCount) {
        if (nulls != null) {
            long[] words = Bitmap.newWords(rowCount);
            for (int row = 0; row < rowCount; row++) {
                words[row >>> 6] |= (nulls[row] ? 1L : 0L) << row;
            }
            Chunk.writeHeader(NullableChunk.TAG, rowCount, out);
            Bitmap.write(words, rowCount, out);
        }
    }

    private void writeInt128(Int128Vector values, boolean @Nullable [] nulls, int rowCount, int distinctCount) {
        long[] highs = values.highs();
        boolean wide = false;
        for (int row = 0; highs != null && row < rowCount && !wide; row++) {
            wide = highs[row] != values.lows()[row] >> 63 && !values.isNull(row);
        }
        Chunk.writeHeader(wide ? Int128Chunk.WIDE_TAG : Int128Chunk.NARROW_TAG, rowCount, out);
        writeLongs(values.lows(), nulls, rowCount, distinctCount);
        if (highs != null && wide) {
            writeLongs(highs, nulls, rowCount, distinctCount);
        }
    }

    /** Returns whether it wrote codes into the shared dictionary. */
    private boolean writeText(
            BytesVector text,
            @Nullable BytesVector coded,
            boolean @Nullable [] nulls,
            int count,
            ColumnEncoding column) {
        Dictionary entries = coded == null ? null : coded.dictionary();
        if (coded != null && entries != null) {
            int[] sharedCodes = column.dictionary == null ? null : column.dictionary.codesOf(entries);
            if (sharedCodes != null) {
                translate(coded.codes(), count, sharedCodes);
                Chunk.writeHeader(CodedChunk.SHARED_TAG, count, out);
                writeLongs(coded.codes(), nulls, count, entries.size());
                return true;
            }
            if (entries.size() <= count / 2) {
                Chunk.writeHeader(CodedChunk.LOCAL_TAG, count, out);
                writeEntries(entries, column);
                writeLongs(coded.codes(), nulls, count, entries.size());
                return false;
            }
        }
        Chunk.writeHeader(TextChunk.TAG, count, out);
        column.text.write(text, count, scratch.longs(count + 1), out);
        return false;
    }

    private void writeEntries(Dictionary entries, ColumnEncoding column) {
        BytesVector inOrder = new BytesVector();
        Arrays.setAll(inOrder.resetCoded(entries, entries.size()), code -> code);
        out.putInt(entries.size());
        column.text.write(inOrder, entries.size(), scratch.longs(entries.size() + 1), out);
    }

    private static void translate(long[] codes, int count, int[] newCodes) {
        for (int row = 0; row < count; row++) {
            codes[row] = newCodes[(int) codes[row]];
        }
    }

    private void writeLongs(long[] values, boolean @Nullable [] nulls, int rowCount, int distinctCount) {
        long[] copy = scratch.longs(rowCount);
        System.arraycopy(values, 0, copy, 0, rowCount);
        Gaps.fill(copy, nulls, rowCount);
        IntegerEncoder.write(copy, rowCount, distinctCount, out);
    }

    private Bytes finish(Compression compression) {
        if (compression == Compression.ZSTD) {
            ByteWriter frame = new ByteWriter().putByte(Chunk.ZSTANDARD_TAG);
            Zstandard.compress(out.toBytes(), frame);
            if (frame.size() < ZSTANDARD_SHARE * out.size()) {
                return frame.toBytes();
            }
        }
        return out.toBytes();
    }
}
