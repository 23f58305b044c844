package org.stoadb.storage.encoding.text;

import static org.stoadb.storage.encoding.text.SymbolTable.CODE_BITS;
import static org.stoadb.storage.encoding.text.SymbolTable.MAX_SYMBOLS;
import static org.stoadb.storage.encoding.text.SymbolTable.SINGLE_BYTES;

import java.nio.ByteOrder;
import java.nio.MappedByteBuffer;
import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.buffer.ByteWriter;
import org.stoadb.storage.encoding.buffer.Scratch;
import org.stoadb.type.Words;
import org.stoadb.vector.BytesVector;

/** Twelve-bit codes of a {@link SymbolTable}. Decoding stores a whole word for each, and moves on by its length. */
final class SymbolText implements TextStream.Payload {
    static final int TAG = 1;

    /** The codes in one load. Loops may decode up to three more than are wanted, and ignore them. */
    private static final int GROUP = 4;

    private final MappedByteBuffer buffer;
    private final int storedSymbols;
    private final int tableStart;
    private final int codesStart;
    private final Scratch places = new Scratch();
    private long[] symbols = {};
    private byte[] lengths = {};

    SymbolText(ByteReader in) {
        buffer = in.buffer();
        storedSymbols = in.readInt();
        tableStart = in.skip(storedSymbols * (Long.BYTES + 1));
        codesStart = in.skip(byteCountOf(in.readInt()));
    }

    /** Leaves in {@code offsets} the number of codes before each value, and then their total. */
    static void write(SymbolTable table, TextValues values, long[] offsets, ByteWriter out) {
        out.putByte(TAG);
        table.write(out);
        int countAt = out.size();
        out.putInt(0);
        table.encode(values, offsets, out);
        out.setInt(countAt, (int) offsets[values.count()]);
    }

    static int byteOffsetOf(int index) {
        return index + (index >>> 1);
    }

    static int byteCountOf(int codeCount) {
        return byteOffsetOf(codeCount) + (codeCount & 1);
    }

    static int bitOffsetOf(int index) {
        return (index & 1) << 2;
    }

    /** Decodes all the codes in one loop, noting where each lands, so that no branch depends on a value's length. */
    @Override
    public void decodeRange(long[] offsets, int count, BytesVector target) {
        int first = (int) offsets[0];
        int codeCount = (int) offsets[count] - first;
        int at = allocate(codeCount, target);
        int[] landed = places.ints(codeCount + GROUP);
        decodeNoting(first, codeCount, target.data(), at, landed);
        int[] starts = target.starts();
        int[] sizes = target.lengths();
        for (int i = 0; i < count; i++) {
            int end = landed[(int) offsets[i + 1] - first];
            starts[i] = at;
            sizes[i] = end - at;
            at = end;
        }
    }

    @Override
    public void decodeEach(long[] starts, long[] ends, int count, BytesVector target) {
        long codeCount = 0;
        long longest = 0;
        for (int i = 0; i < count; i++) {
            codeCount += ends[i] - starts[i];
            longest = Math.max(longest, ends[i] - starts[i]);
        }
        int at = allocate(codeCount, target);
        int[] landed = places.ints((int) longest + GROUP);
        for (int i = 0; i < count; i++) {
            int length = (int) (ends[i] - starts[i]);
            decodeNoting((int) starts[i], length, target.data(), at, landed);
            target.starts()[i] = at;
            target.lengths()[i] = landed[length] - at;
            at = landed[length];
        }
    }

    /** Notes where each of the codes starts in the output, and where the last ends. */
    private void decodeNoting(int first, int codeCount, byte[] out, int start, int[] landed) {
        MappedByteBuffer in = buffer;
        long[] words = symbols;
        byte[] sizes = lengths;
        int place = codesStart + byteOffsetOf(first);
        int shift = bitOffsetOf(first);
        int at = start;
        landed[0] = at;
        for (int i = 0; i < codeCount; i += GROUP, place += GROUP * CODE_BITS / Byte.SIZE) {
            long codes = in.getLong(place) >>> shift;
            at = landed[i + 1] = append(codes, words, sizes, out, at);
            at = landed[i + 2] = append(codes >>> CODE_BITS, words, sizes, out, at);
            at = landed[i + 3] = append(codes >>> (2 * CODE_BITS), words, sizes, out, at);
            at = landed[i + 4] = append(codes >>> (3 * CODE_BITS), words, sizes, out, at);
        }
    }

    /** Masks the code by each array's length, not by a constant, because the JIT then drops the bounds checks. */
    private static int append(long code, long[] words, byte[] sizes, byte[] out, int at) {
        Words.set(out, at, words[(int) code & (words.length - 1)]);
        return at + sizes[(int) code & (sizes.length - 1)];
    }

    private int allocate(long codeCount, BytesVector target) {
        if (symbols.length == 0) {
            loadTable();
        }
        return target.allocate((int) Math.min((codeCount + GROUP) * Long.BYTES, Integer.MAX_VALUE));
    }

    private void loadTable() {
        symbols = new long[MAX_SYMBOLS];
        lengths = new byte[MAX_SYMBOLS];
        for (int code = 0; code < SINGLE_BYTES; code++) {
            symbols[code] = code;
            lengths[code] = 1;
        }
        int symbolBytes = storedSymbols * Long.BYTES;
        buffer.slice(tableStart, symbolBytes)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asLongBuffer()
                .get(symbols, SINGLE_BYTES, storedSymbols);
        buffer.get(tableStart + symbolBytes, lengths, SINGLE_BYTES, storedSymbols);
    }
}
