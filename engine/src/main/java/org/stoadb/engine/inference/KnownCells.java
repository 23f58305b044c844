package org.stoadb.engine.inference;

import static org.stoadb.type.Words.HIGH_BITS;
import static org.stoadb.type.Words.LOW_BITS;

import org.stoadb.type.Words;

/**
 * Remembers short cells that would teach a profile nothing new, so that most are passed over after reading two words.
 * Dates are known by their text. Numbers are known by their shape, in which all digits are alike but leading zeros.
 */
final class KnownCells {
    /** So few digits always fit a long and a double. */
    private static final int MAX_LENGTH = 15;

    private static final int SHAPE_SLOT_BITS = 8;
    private static final int TEXT_SLOT_BITS = 13;
    private static final long LETTER_BITS = HIGH_BITS | (HIGH_BITS >>> 1);

    private final boolean byShape;
    private final int slotBits;
    private final long[] keys;

    KnownCells(boolean byShape) {
        this.byShape = byShape;
        this.slotBits = byShape ? SHAPE_SLOT_BITS : TEXT_SLOT_BITS;
        this.keys = new long[2 << slotBits];
    }

    boolean byShape() {
        return byShape;
    }

    /** Returns whether the cell is known. If it is not, it becomes so when {@code learn} is set. */
    boolean find(byte[] text, int start, int length, boolean learn) {
        if (length == 0 || length > MAX_LENGTH || start > text.length - 2 * Long.BYTES) {
            return false;
        }
        long head = Words.getWhole(text, start) & firstBytes(length);
        long tail = Words.getWhole(text, start + Long.BYTES) & firstBytes(length - Long.BYTES);
        if (byShape) {
            // The digits of an exponent matter, and padding would hide a leading zero.
            if (((head | tail) & LETTER_BITS) != 0 || text[start] <= ' ') {
                return false;
            }
            long nonZero = (((head & 0x0F0F) + 0x0F0F) >>> 4) & 0x0101;
            head = withZeroDigits(head) | (nonZero << 7);
            tail = withZeroDigits(tail);
        }
        tail |= (long) length << 56;
        int slot = 2 * (int) (((head + tail * 31) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - slotBits));
        boolean known = keys[slot] == head && keys[slot + 1] == tail;
        if (learn) {
            keys[slot] = head;
            keys[slot + 1] = tail;
        }
        return known;
    }

    /** A mask of that many bytes, which may be fewer than none or more than a word's. */
    private static long firstBytes(int count) {
        return (~(-1L << (Byte.SIZE * count)) & (-count >> 31)) | ((Long.BYTES - 1 - count) >> 31);
    }

    private static long withZeroDigits(long word) {
        long digits = ~((word ^ (LOW_BITS * '0')) + LOW_BITS * (0x7F - 9)) & HIGH_BITS;
        return word & ~((digits >>> 7) * 0x0F);
    }
}
