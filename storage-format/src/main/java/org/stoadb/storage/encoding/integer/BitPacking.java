package org.stoadb.storage.encoding.integer;

import java.nio.MappedByteBuffer;
import org.stoadb.storage.encoding.buffer.ByteWriter;
import org.stoadb.type.Words;

/**
 * Codes of one width laid end to end, lowest bit first, each standing for {@code base + code * scale}.
 *
 * <p>A load at a code's first byte gives at least 57 of the bits from there on, so it holds 8, 4, 2 or 1 whole codes.
 * One loop for each of those counts serves every width, which leaves the JIT little to compile. They only shift
 * each code to the bottom of a long; a last loop, which the JIT vectorizes, masks and scales them all.
 */
final class BitPacking {
    private static final int MAX_WIDTH_FOR_8 = 7;
    private static final int MAX_WIDTH_FOR_4 = 14;
    private static final int MAX_WIDTH_FOR_2 = 28;
    private static final int MAX_WIDTH_FOR_1 = 56;

    /** A multiple of eight, so that each block ends on a byte. */
    private static final int BLOCK_VALUES = 1024;

    private BitPacking() {}

    /** The width for codes up to an unsigned maximum. Those too wide for an unaligned load take a whole word. */
    static int widthOf(long maxCode) {
        int width = Long.SIZE - Long.numberOfLeadingZeros(maxCode);
        return width > MAX_WIDTH_FOR_1 ? Long.SIZE : width;
    }

    static long maskOf(int width) {
        return width == Long.SIZE ? -1 : (1L << width) - 1;
    }

    static int byteCount(int count, int width) {
        return (count * width + 7) >>> 3;
    }

    /** Packs a range of the values, and may overwrite them. */
    static void pack(long[] values, int from, int to, long base, long scale, int width, ByteWriter out) {
        for (int start = from; start < to; start += BLOCK_VALUES) {
            int end = Math.min(start + BLOCK_VALUES, to);
            if (width == Long.SIZE) {
                packWords(values, start, end, base, scale, out);
            } else if (scale == 1) {
                packBlock(values, start, end, base, width, out);
            } else {
                divide(values, start, end, base, scale);
                packBlock(values, start, end, 0, width, out);
            }
        }
    }

    private static void divide(long[] values, int from, int to, long base, long scale) {
        for (int i = from; i < to; i++) {
            values[i] = (values[i] - base) / scale;
        }
    }

    private static void packWords(long[] values, int from, int to, long base, long scale, ByteWriter out) {
        for (int i = from; i < to; i++) {
            out.putLong(scale == 1 ? values[i] - base : (values[i] - base) / scale);
        }
    }

    private static void packBlock(long[] values, int from, int to, long base, int width, ByteWriter out) {
        int byteCount = byteCount(to - from, width);
        byte[] bytes = out.reserve(byteCount);
        int at = out.size();
        out.setSize(at + byteCount);
        long pending = 0;
        int pendingBits = 0;
        for (int i = from; i < to; i++) {
            pending |= (values[i] - base) << pendingBits;
            pendingBits += width;
            Words.set(bytes, at, pending);
            at += pendingBits >>> 3;
            pending >>>= pendingBits & ~7;
            pendingBits &= 7;
        }
    }

    /** At least 57 bits, from a given bit of the codes that begin at byte {@code start}. */
    static long load(MappedByteBuffer buffer, int start, int bit) {
        return buffer.getLong(start + (bit >>> 3)) >>> (bit & 7);
    }

    /** Decodes values, from the one numbered {@code first} on, into {@code out[at]} and on. */
    static void unpack(
            MappedByteBuffer buffer,
            int start,
            int width,
            long base,
            long scale,
            int first,
            int count,
            long[] out,
            int at) {
        int bit = first * width;
        int done = 0;
        if (width <= MAX_WIDTH_FOR_8) {
            done = count & -8;
            spreadEights(buffer, start, bit, width, out, at, at + done);
        } else if (width <= MAX_WIDTH_FOR_4) {
            done = count & -4;
            spreadFours(buffer, start, bit, width, out, at, at + done);
        } else if (width <= MAX_WIDTH_FOR_2) {
            done = count & -2;
            spreadTwos(buffer, start, bit, width, out, at, at + done);
        }
        if (done < count) {
            spreadOnes(buffer, start, bit + done * width, width, out, at + done, at + count);
        }
        finish(maskOf(width), base, scale, out, at, at + count);
    }

    /** Decodes the listed values to the start of an array. */
    static void gather(
            MappedByteBuffer buffer, int start, int width, long base, long scale, int[] rows, int count, long[] out) {
        long mask = maskOf(width);
        for (int i = 0; i < count; i++) {
            out[i] = base + (load(buffer, start, rows[i] * width) & mask) * scale;
        }
    }

    private static void spreadEights(MappedByteBuffer in, int start, int bit, int width, long[] out, int from, int to) {
        for (int i = from; i < to; i += 8, bit += 8 * width) {
            long word = load(in, start, bit);
            spreadFour(word, width, out, i);
            spreadFour(word >>> (4 * width), width, out, i + 4);
        }
    }

    private static void spreadFours(MappedByteBuffer in, int start, int bit, int width, long[] out, int from, int to) {
        for (int i = from; i < to; i += 4, bit += 4 * width) {
            spreadFour(load(in, start, bit), width, out, i);
        }
    }

    private static void spreadFour(long word, int width, long[] out, int at) {
        out[at] = word;
        out[at + 1] = word >>> width;
        out[at + 2] = word >>> width >>> width;
        out[at + 3] = word >>> width >>> width >>> width;
    }

    private static void spreadTwos(MappedByteBuffer in, int start, int bit, int width, long[] out, int from, int to) {
        for (int i = from; i < to; i += 2, bit += 2 * width) {
            long word = load(in, start, bit);
            out[i] = word;
            out[i + 1] = word >>> width;
        }
    }

    private static void spreadOnes(MappedByteBuffer in, int start, int bit, int width, long[] out, int from, int to) {
        for (int i = from; i < to; i++, bit += width) {
            out[i] = load(in, start, bit);
        }
    }

    private static void finish(long mask, long base, long scale, long[] out, int from, int to) {
        for (int i = from; i < to; i++) {
            out[i] = base + (out[i] & mask) * scale;
        }
    }
}
