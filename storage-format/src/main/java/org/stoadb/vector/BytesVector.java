package org.stoadb.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stoadb.type.Bytes;
import org.stoadb.type.Form;

/**
 * Text, binary and nested values. It is either <em>coded</em>, with a code into a {@link Dictionary} for each row, or
 * <em>flat</em>, with a slice of one array, its own or borrowed. {@link #get} reads both. Codes survive gathering and
 * appending for as long as the dictionary stays the same.
 */
public final class BytesVector extends Vector {
    private static final byte[] NO_BYTES = {};

    private @Nullable Dictionary dictionary;
    private long[] codes = {};

    private byte[] data = NO_BYTES;
    private int[] starts = {};
    private int[] lengths = {};

    private byte[] buffer = NO_BYTES;
    private int bufferUsed;

    /** The dictionary, or null if the vector is flat. */
    public @Nullable Dictionary dictionary() {
        return dictionary;
    }

    /** The codes of a coded vector. Those under NULLs are valid too. */
    public long[] codes() {
        return codes;
    }

    /** The array in which all the values lie. */
    public byte[] data() {
        return data;
    }

    /** Where the values of a flat vector start. */
    public int[] starts() {
        return starts;
    }

    /** The lengths of the values of a flat vector. */
    public int[] lengths() {
        return lengths;
    }

    public int start(int row) {
        return dictionary == null ? starts[row] : dictionary.start((int) codes[row]);
    }

    public int length(int row) {
        return dictionary == null ? lengths[row] : dictionary.length((int) codes[row]);
    }

    public Bytes get(int row) {
        return new Bytes(data, start(row), length(row));
    }

    /** Copies a value into a flat vector that borrows nothing. */
    public void set(int row, Bytes value) {
        int start = allocate(value.length());
        System.arraycopy(value.array(), value.start(), buffer, start, value.length());
        starts[row] = start;
        lengths[row] = value.length();
    }

    /** Takes that many bytes of {@link #data} for the caller to write, and returns their offset. */
    public int allocate(int byteCount) {
        assert dictionary == null && data == buffer;
        int start = bufferUsed;
        ensureByteCapacity((long) start + byteCount);
        bufferUsed = start + byteCount;
        return start;
    }

    /** How many bytes the vector has copied or allocated for its values. */
    public int ownedBytes() {
        return dictionary == null && data == buffer ? bufferUsed : 0;
    }

    /** Makes room for that many {@link #ownedBytes} in all. */
    public void ensureByteCapacity(long byteCount) {
        if (dictionary == null && data == buffer && byteCount > buffer.length) {
            buffer = Arrays.copyOf(buffer, grownLength(buffer.length, byteCount));
            data = buffer;
        }
    }

    /** Resets to a flat vector that owns its bytes. Each row must then be set, if only to NULL. */
    @Override
    public void reset(int rowCount) {
        dictionary = null;
        data = buffer;
        bufferUsed = 0;
        super.reset(rowCount);
        resize(capacity());
    }

    /** Resets to a flat vector of slices of an array, whose {@link #starts} and {@link #lengths} the caller writes. */
    public void resetBorrowing(byte[] borrowed, int rowCount) {
        reset(rowCount);
        data = borrowed;
    }

    /** Resets to a coded vector, and returns the codes for the caller to write. */
    public long[] resetCoded(Dictionary entries, int rowCount) {
        useDictionary(entries);
        super.reset(rowCount);
        return codes;
    }

    @Override
    public void setNull(int row) {
        super.setNull(row);
        if (dictionary == null) {
            starts[row] = 0;
            lengths[row] = 0;
        } else {
            codes[row] = 0;
        }
    }

    @Override
    public Form form() {
        return Form.BYTES;
    }

    @Override
    public int compare(int row, Vector other, int otherRow) {
        return get(row).compareTo(((BytesVector) other).get(otherRow));
    }

    @Override
    void resize(int newCapacity) {
        if (dictionary != null) {
            if (codes.length < newCapacity) {
                codes = Arrays.copyOf(codes, newCapacity);
            }
        } else if (starts.length < newCapacity) {
            starts = Arrays.copyOf(starts, newCapacity);
            lengths = Arrays.copyOf(lengths, newCapacity);
        }
    }

    @Override
    Object box(int row) {
        return get(row).copy();
    }

    @Override
    void unbox(int row, Object value) {
        set(row, (Bytes) value);
    }

    @Override
    void copyValue(int row, Vector source, int sourceRow) {
        set(row, ((BytesVector) source).get(sourceRow));
    }

    @Override
    void gatherValues(Vector source, int[] rows, int count) {
        BytesVector other = (BytesVector) source;
        if (other.dictionary != null) {
            appendValues(0, other, rows, count);
            return;
        }
        data = other.data;
        for (int i = 0; i < count; i++) {
            starts[i] = other.starts[rows[i]];
            lengths[i] = other.lengths[rows[i]];
        }
    }

    @Override
    void sliceValues(Vector source, int from, int count) {
        BytesVector other = (BytesVector) source;
        if (other.dictionary != null) {
            appendValues(0, other, from, count);
            return;
        }
        data = other.data;
        System.arraycopy(other.starts, from, starts, 0, count);
        System.arraycopy(other.lengths, from, lengths, 0, count);
    }

    @Override
    void appendValues(int at, Vector source, int from, int count) {
        BytesVector other = (BytesVector) source;
        if (prepareAppend(at, other)) {
            System.arraycopy(other.codes, from, codes, at, count);
        } else if (count > 0 && other.liesInSequence(from, count)) {
            int sourceStart = other.starts[from];
            int byteCount = other.starts[from + count - 1] + other.lengths[from + count - 1] - sourceStart;
            int shift = allocate(byteCount) - sourceStart;
            System.arraycopy(other.data, sourceStart, buffer, sourceStart + shift, byteCount);
            for (int i = 0; i < count; i++) {
                starts[at + i] = other.starts[from + i] + shift;
                lengths[at + i] = other.lengths[from + i];
            }
        } else {
            for (int i = 0; i < count; i++) {
                set(at + i, other.get(from + i));
            }
        }
    }

    @Override
    void appendValues(int at, Vector source, int[] rows, int count) {
        BytesVector other = (BytesVector) source;
        if (prepareAppend(at, other)) {
            LongVector.gather(other.codes, rows, count, codes, at);
        } else {
            for (int i = 0; i < count; i++) {
                set(at + i, other.get(rows[i]));
            }
        }
    }

    @Override
    long valueBytes() {
        return 8L * codes.length + 8L * starts.length + buffer.length;
    }

    /** Whether the values of a range are flat and follow each other without gaps, so that one copy moves them all. */
    private boolean liesInSequence(int from, int count) {
        int gaps = dictionary == null ? 0 : 1;
        for (int row = from + 1; gaps == 0 && row < from + count; row++) {
            gaps = starts[row] - starts[row - 1] - lengths[row - 1];
        }
        return gaps == 0;
    }

    /** Returns whether the source's codes can be copied as they are. If not, this vector is now flat. */
    private boolean prepareAppend(int rowCount, BytesVector source) {
        if (rowCount == 0 && source.dictionary != null) {
            useDictionary(source.dictionary);
        } else if (dictionary != source.dictionary) {
            flatten(rowCount);
        }
        return dictionary != null;
    }

    private void useDictionary(Dictionary entries) {
        dictionary = entries;
        data = entries.data();
        resize(capacity());
    }

    /** Makes a coded vector of that many rows flat, so that {@link #set} can be called. */
    public void flatten(int rowCount) {
        Dictionary entries = dictionary;
        if (entries != null) {
            dictionary = null;
            data = buffer;
            bufferUsed = 0;
            resize(capacity());
            for (int row = 0; row < rowCount; row++) {
                set(row, entries.get((int) codes[row]));
            }
        }
    }
}
