package org.stoadb.storage.encoding.text;

import java.util.Arrays;
import org.stoadb.storage.encoding.buffer.ByteWriter;
import org.stoadb.type.Words;

/**
 * Up to 4,096 strings of one to eight bytes, and the index that finds the one with which some text begins. The first
 * 256 are the single bytes, so that any text can be encoded with no escapes. Threads may share a finished table.
 *
 * <p>The index is lossy. A symbol is filed under a hash of its first 3, 4, 6 or 8 bytes, the most that it has, and a
 * slot holds one symbol. So a match takes a fixed number of loads, none waiting for another, and no branch.
 */
final class SymbolTable {
    static final int CODE_BITS = 12;
    static final int CODE_MASK = (1 << CODE_BITS) - 1;
    static final int MAX_SYMBOLS = 1 << CODE_BITS;
    static final int SINGLE_BYTES = 256;

    private static final int SLOT_BITS = 14;

    private final long[] symbols = new long[MAX_SYMBOLS];
    private final byte[] lengths = new byte[MAX_SYMBOLS];
    private int size;

    /** These two hold matches, or zero. A match is a length above a code, so that the greatest is the longest. */
    private final char[] byTwoBytes = new char[1 << 16];

    private final char[] byHash = new char[1 << SLOT_BITS];

    /** The symbol of each slot again, so that its load need not wait for the match's. */
    private final long[] symbolByHash = new long[1 << SLOT_BITS];

    SymbolTable() {
        for (; size < SINGLE_BYTES; size++) {
            symbols[size] = size;
            lengths[size] = 1;
        }
    }

    static int lengthOf(int match) {
        return match >>> CODE_BITS;
    }

    /** Forgets all but the single bytes. */
    void clear() {
        size = SINGLE_BYTES;
        Arrays.fill(byTwoBytes, (char) 0);
        Arrays.fill(byHash, (char) 0);
    }

    boolean isFull() {
        return size == MAX_SYMBOLS;
    }

    /** Adds a symbol of two or more bytes, unless another has its place in the index. */
    void offer(long symbol, int length) {
        char[] index = length == 2 ? byTwoBytes : byHash;
        int slot = length == 2 ? (int) symbol : slotOf(symbol, length == 3 ? 3 : length & ~1);
        if (index[slot] == 0) {
            index[slot] = (char) (length << CODE_BITS | size);
            symbols[size] = symbol;
            if (length > 2) {
                symbolByHash[slot] = symbol;
            }
            lengths[size++] = (byte) length;
        }
    }

    /** The longest symbol found at the start of a word, of which {@code available} bytes, at least one, are text. */
    int match(long word, int available) {
        long end = ~Words.firstBytes(Math.min(available, Long.BYTES));
        int single = 1 << CODE_BITS | ((int) word & 0xFF);
        int pair = byTwoBytes[(int) word & 0xFFFF] & ((1 - available) >> 31);
        int shorter = Math.max(probe(word, 3, end), probe(word, 4, end));
        int longer = Math.max(probe(word, 6, end), probe(word, 8, end));
        return Math.max(Math.max(Math.max(single, pair), shorter), longer);
    }

    private int probe(long word, int keyBytes, long end) {
        int slot = slotOf(word, keyBytes);
        int match = byHash[slot];
        int equalBits = Long.numberOfTrailingZeros((word ^ symbolByHash[slot]) | end);
        return match & ((Byte.SIZE * lengthOf(match) - 1 - equalBits) >> 31);
    }

    private static int slotOf(long word, int keyBytes) {
        return Words.slotOf(word & Words.firstBytes(keyBytes), SLOT_BITS);
    }

    /** The bytes that the values would take as codes. */
    long encodedBytes(TextValues values) {
        ByteWriter codes = new ByteWriter();
        encode(values, new long[values.count() + 1], codes);
        return codes.size();
    }

    /** Appends the values' codes, and notes how many come before each value and in all. */
    void encode(TextValues values, long[] offsets, ByteWriter out) {
        int start = out.size();
        int codeCount = 0;
        offsets[0] = 0;
        for (int row = 0; row < values.count(); row++) {
            int from = values.starts()[row];
            int length = values.lengths()[row];
            codeCount = encode(values.data(), from, from + length, out.reserve(2L * length), start, codeCount);
            offsets[row + 1] = codeCount;
            out.setSize(start + SymbolText.byteCountOf(codeCount));
        }
    }

    private int encode(byte[] text, int from, int to, byte[] codes, int start, int codeCount) {
        int count = codeCount;
        for (int at = from; at < to; count++) {
            int match = match(Words.get(text, at), to - at);
            int place = start + SymbolText.byteOffsetOf(count);
            int shift = SymbolText.bitOffsetOf(count);
            Words.set(codes, place, (codes[place] & ((1 << shift) - 1)) | (long) (match & CODE_MASK) << shift);
            at += lengthOf(match);
        }
        return count;
    }

    int storedBytes() {
        return (size - SINGLE_BYTES) * (Long.BYTES + 1);
    }

    void write(ByteWriter out) {
        out.putInt(size - SINGLE_BYTES);
        for (int code = SINGLE_BYTES; code < size; code++) {
            out.putLong(symbols[code]);
        }
        out.putBytes(lengths, SINGLE_BYTES, size - SINGLE_BYTES);
    }
}
