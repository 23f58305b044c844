package org.stoadb.vector;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.type.Form;

/**
 * A reusable, growable run of values in one {@link Form}. It does not know how many rows it holds: its owner does.
 *
 * <p>To fill one, call {@link #reset} and write its arrays or call its setters, or call {@link #gather}. To build one
 * up, call {@code append} repeatedly. What lies under a NULL is arbitrary but safe to read. Many threads may read a
 * vector that no longer changes.
 */
public abstract sealed class Vector permits LongVector, DoubleVector, Int128Vector, BytesVector {
    static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 16;
    private static final boolean[] NO_FLAGS = {};

    private boolean[] nulls = NO_FLAGS;
    private boolean mayHaveNulls;
    private int capacity;

    /** An empty vector, which allocates as it is filled. */
    public static Vector of(Form form) {
        return switch (form) {
            case LONG -> new LongVector();
            case DOUBLE -> new DoubleVector();
            case INT128 -> new Int128Vector();
            case BYTES -> new BytesVector();
        };
    }

    /** A vector of the given {@link #value}s. */
    public static Vector ofValues(Form form, @Nullable Object... values) {
        Vector vector = of(form);
        vector.reset(values.length);
        for (int row = 0; row < values.length; row++) {
            vector.setValue(row, values[row]);
        }
        return vector;
    }

    public abstract Form form();

    public final int capacity() {
        return capacity;
    }

    /** Forgets the content, NULLs included, and makes room for that many rows. */
    public void reset(int rowCount) {
        mayHaveNulls = false;
        ensureCapacity(rowCount);
    }

    /** Makes room for that many rows, keeping the content. Arrays taken earlier may go stale. */
    public final void ensureCapacity(int rowCount) {
        if (rowCount > capacity) {
            capacity = grownLength(capacity, rowCount);
            resize(capacity);
            if (mayHaveNulls) {
                nulls = Arrays.copyOf(nulls, capacity);
            }
        }
    }

    /** A flag for each row, or null when no row is NULL. */
    public final boolean @Nullable [] nulls() {
        return mayHaveNulls ? nulls : null;
    }

    /** The flags to write NULLs into; all clear if there were none. */
    public final boolean[] writableNulls() {
        if (!mayHaveNulls) {
            mayHaveNulls = true;
            if (nulls.length < capacity) {
                nulls = new boolean[capacity];
            } else {
                Arrays.fill(nulls, false);
            }
        }
        return nulls;
    }

    public final boolean isNull(int row) {
        return mayHaveNulls && nulls[row];
    }

    public void setNull(int row) {
        writableNulls()[row] = true;
    }

    /** The boxed value, for constants and tests: a Long, Double, Int128, Bytes of its own, or null. */
    public final @Nullable Object value(int row) {
        return isNull(row) ? null : box(row);
    }

    /** Sets a row from a boxed {@link #value}. */
    public final void setValue(int row, @Nullable Object value) {
        if (value == null) {
            setNull(row);
        } else {
            unbox(row, value);
            clearNulls(row, 1);
        }
    }

    /** Sets one row to a copy of a row of another vector. */
    public final void setFrom(int row, Vector source, int sourceRow) {
        if (source.isNull(sourceRow)) {
            setNull(row);
        } else {
            copyValue(row, source, sourceRow);
            clearNulls(row, 1);
        }
    }

    /** Replaces the content with the listed rows of the source. Text is borrowed, so the source must not change. */
    public final void gather(Vector source, int[] rows, int count) {
        reset(count);
        gatherValues(source, rows, count);
        copyNulls(0, source, rows, count);
    }

    /** Replaces the content with a range of the source. Text is borrowed, so the source must not change. */
    public final void slice(Vector source, int from, int count) {
        reset(count);
        sliceValues(source, from, count);
        copyNulls(0, source, from, count);
    }

    /** Copies a range of the source to follow the {@code at} rows that this vector holds, growing as needed. */
    public final void append(int at, Vector source, int from, int count) {
        ensureCapacity(at + count);
        appendValues(at, source, from, count);
        copyNulls(at, source, from, count);
    }

    /** Copies the listed rows of the source to follow the {@code at} rows that this vector holds, growing as needed. */
    public final void append(int at, Vector source, int[] rows, int count) {
        ensureCapacity(at + count);
        appendValues(at, source, rows, count);
        copyNulls(at, source, rows, count);
    }

    /** Compares two values that are not NULL. */
    public abstract int compare(int row, Vector other, int otherRow);

    /** The heap that this vector owns. */
    public final long retainedBytes() {
        return nulls.length + valueBytes();
    }

    abstract void resize(int newCapacity);

    abstract Object box(int row);

    abstract void unbox(int row, Object value);

    abstract void copyValue(int row, Vector source, int sourceRow);

    abstract void appendValues(int at, Vector source, int from, int count);

    abstract void appendValues(int at, Vector source, int[] rows, int count);

    abstract long valueBytes();

    void gatherValues(Vector source, int[] rows, int count) {
        appendValues(0, source, rows, count);
    }

    void sliceValues(Vector source, int from, int count) {
        appendValues(0, source, from, count);
    }

    static int grownLength(int length, long needed) {
        if (needed > MAX_ARRAY_LENGTH) {
            throw SqlState.LIMIT_EXCEEDED.error("one column of an intermediate result holds more than 2 GB");
        }
        return (int) Math.max(needed, Math.min(2L * length, MAX_ARRAY_LENGTH));
    }

    private void copyNulls(int at, Vector source, int from, int count) {
        if (source.mayHaveNulls) {
            System.arraycopy(source.nulls, from, writableNulls(), at, count);
        } else {
            clearNulls(at, count);
        }
    }

    private void copyNulls(int at, Vector source, int[] rows, int count) {
        if (source.mayHaveNulls) {
            boolean[] from = source.nulls;
            boolean[] to = writableNulls();
            for (int i = 0; i < count; i++) {
                to[at + i] = from[rows[i]];
            }
        } else {
            clearNulls(at, count);
        }
    }

    private void clearNulls(int at, int count) {
        if (mayHaveNulls) {
            Arrays.fill(nulls, at, at + count, false);
        }
    }
}
