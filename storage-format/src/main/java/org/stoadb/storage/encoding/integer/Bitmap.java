package org.stoadb.storage.encoding.integer;

import java.nio.ByteOrder;
import java.nio.MappedByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stoadb.jit.Outline;
import org.stoadb.storage.encoding.buffer.ByteReader;
import org.stoadb.storage.encoding.buffer.ByteWriter;

/**
 * A bit for each row: where NULLs are, where runs start, or which doubles are exceptions. If ones or zeros are rare,
 * only their places are stored. Either way it is expanded to words on first use.
 */
public final class Bitmap {
    /** A listed row takes about this many bits, and about as long to expand as so many bits take to copy. */
    private static final int BITS_PER_LISTED_ROW = 32;

    private final MappedByteBuffer buffer;
    private final int rowCount;
    private final int oneCount;
    private final int start;
    private final @Nullable IntegerStream listed;
    private long @Nullable [] words;
    private int @Nullable [] onesBeforeWord;

    public Bitmap(ByteReader in, int rowCount) {
        this.buffer = in.buffer();
        this.rowCount = rowCount;
        this.oneCount = in.readInt();
        boolean isListed = isListed(oneCount, rowCount);
        this.start = in.skip(isListed ? 0 : wordCount(rowCount) * Long.BYTES);
        this.listed = isListed ? IntegerStream.open(in, rareCount(oneCount, rowCount)) : null;
    }

    public static long[] newWords(int rowCount) {
        return new long[wordCount(rowCount)];
    }

    /** Writes words whose bits past the last row are zero. */
    public static void write(long[] words, int rowCount, ByteWriter out) {
        int oneCount = 0;
        for (long word : words) {
            oneCount += Long.bitCount(word);
        }
        out.putInt(oneCount);
        if (!isListed(oneCount, rowCount)) {
            for (long word : words) {
                out.putLong(word);
            }
            return;
        }
        long[] rows = new long[rareCount(oneCount, rowCount)];
        long common = commonWord(oneCount, rowCount);
        for (int i = 0, done = 0; done < rows.length; i++) {
            for (long rare = words[i] ^ common; rare != 0 && done < rows.length; rare &= rare - 1) {
                rows[done++] = (long) i * Long.SIZE + Long.numberOfTrailingZeros(rare);
            }
        }
        IntegerEncoder.write(rows, rows.length, out);
    }

    public int oneCount() {
        return oneCount;
    }

    /** The bits, lowest first. Those past the last row are arbitrary. */
    public long[] words() {
        if (words == null) {
            words = Outline.get(this::expand);
        }
        return words;
    }

    /** A row's bit of the {@link #words}, as 0 or 1. */
    public static int bit(long[] words, int row) {
        return (int) (words[row >>> 6] >>> row) & 1;
    }

    /** Whether a range of rows, which is not empty, has a one. */
    public boolean hasOnes(int fromRow, int toRow) {
        return onesThrough(toRow - 1) - onesThrough(fromRow) + bit(words(), fromRow) > 0;
    }

    /** How many ones there are in this row and those before it. */
    public int onesThrough(int row) {
        return onesThrough(words(), onesBeforeWord(), row);
    }

    void onesThrough(int[] rows, int count, int[] out) {
        long[] bits = words();
        int[] before = onesBeforeWord();
        for (int i = 0; i < count; i++) {
            out[i] = onesThrough(bits, before, rows[i]);
        }
    }

    private static int onesThrough(long[] bits, int[] before, int row) {
        return before[row >>> 6] + Long.bitCount(bits[row >>> 6] << ~row);
    }

    /** The row of the one with that number, counting from 1. It must exist, and not lie before {@code fromRow}. */
    int rowOfOne(int number, int fromRow) {
        int[] before = onesBeforeWord();
        int index = fromRow >>> 6;
        while (index + 1 < before.length && before[index + 1] < number) {
            index++;
        }
        long word = words()[index];
        int toSkip = number - before[index] - 1;
        int place = 0;
        for (int half = Long.SIZE / 2; half > 0; half /= 2) {
            int ones = Long.bitCount((word >>> place) << -half);
            int isBeyond = ~(toSkip - ones) >> 31;
            toSkip -= ones & isBeyond;
            place += half & isBeyond;
        }
        return index * Long.SIZE + place;
    }

    /** The first row from a given one on that has a one. There must be such a row. */
    int nextOne(int fromRow) {
        long[] bits = words();
        int row = fromRow;
        while (bits[row >>> 6] >>> row == 0) {
            row = (row | 63) + 1;
        }
        return row + Long.numberOfTrailingZeros(bits[row >>> 6] >>> row);
    }

    /** Lists the rows of a range that have a one, from index {@code at} on, and returns the index after them. */
    public int listOnes(int fromRow, int toRow, int[] rows, int at) {
        long[] bits = words();
        for (int row = fromRow; row < toRow; row = (row | 63) + 1) {
            long word = bits[row >>> 6] >>> row;
            at = listOnes(toRow - row < Long.SIZE ? word & ~(-1L << (toRow - row)) : word, row, rows, at);
        }
        return at;
    }

    static int listOnes(long word, int firstRow, int[] rows, int at) {
        for (; word != 0; word &= word - 1) {
            rows[at++] = firstRow + Long.numberOfTrailingZeros(word);
        }
        return at;
    }

    private long[] expand() {
        long[] bits = newWords(rowCount);
        if (listed == null) {
            buffer.slice(start, bits.length * Long.BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asLongBuffer()
                    .get(bits);
            return bits;
        }
        Arrays.fill(bits, commonWord(oneCount, rowCount));
        for (int i = 0; i < rareCount(oneCount, rowCount); i++) {
            int row = (int) listed.get(i);
            bits[row >>> 6] ^= 1L << row;
        }
        return bits;
    }

    private int[] onesBeforeWord() {
        if (onesBeforeWord == null) {
            onesBeforeWord = Outline.get(this::countOnesBeforeWords);
        }
        return onesBeforeWord;
    }

    private int[] countOnesBeforeWords() {
        long[] bits = words();
        int[] before = new int[bits.length];
        for (int i = 0, ones = 0; i < bits.length; i++) {
            before[i] = ones;
            ones += Long.bitCount(bits[i]);
        }
        return before;
    }

    /** About how many bits a bitmap takes. */
    static long storedBits(int oneCount, int rowCount) {
        return Math.min(rowCount, (long) rareCount(oneCount, rowCount) * BITS_PER_LISTED_ROW);
    }

    private static boolean isListed(int oneCount, int rowCount) {
        return storedBits(oneCount, rowCount) < rowCount;
    }

    private static int rareCount(int oneCount, int rowCount) {
        return Math.min(oneCount, rowCount - oneCount);
    }

    private static long commonWord(int oneCount, int rowCount) {
        return oneCount > rowCount / 2 ? -1 : 0;
    }

    private static int wordCount(int rowCount) {
        return (rowCount + Long.SIZE - 1) / Long.SIZE;
    }
}
