package org.stoadb.engine.spill;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.DoubleVector;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.Vector;

/** A page in a file, where each partition is one stretch of its columns' arrays. Coded text stays coded. */
final class SpilledPage implements Page {
    private static final int HAS_NULLS = 1;
    private static final int IS_WIDE = 2;

    private final SpillFile file;
    private final long offset;
    private final int[] starts;
    private final int[] byteStarts;
    private final @Nullable Dictionary[] dictionaries;

    SpilledPage(InMemory page, SpillFile file) {
        Vector[] columns = page.rows().columns();
        this.file = file;
        this.starts = page.starts();
        this.byteStarts = new int[starts.length];
        this.dictionaries = new Dictionary[columns.length];
        for (int column = 0; column < columns.length; column++) {
            dictionaries[column] = columns[column] instanceof BytesVector text ? text.dictionary() : null;
        }
        // No vector's bytes are more than it retains, bar its flags.
        long flagBytes = (long) starts.length * columns.length;
        byte[] bytes = new byte[Math.toIntExact(page.rows().retainedBytes() + flagBytes)];
        ByteBuffer out = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
        for (int partition = 0; partition + 1 < starts.length; partition++) {
            for (Vector column : columns) {
                write(column, starts[partition], starts[partition + 1] - starts[partition], out);
            }
            byteStarts[partition + 1] = out.position();
        }
        this.offset = file.append(bytes, out.position());
    }

    @Override
    public void appendPartition(int partition, RowBuffer target) {
        int count = starts[partition + 1] - starts[partition];
        if (count == 0) {
            return;
        }
        byte[] bytes = file.read(offset + byteStarts[partition], byteStarts[partition + 1] - byteStarts[partition]);
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
        Vector[] columns = new RowBuffer(target.types()).columns();
        for (int column = 0; column < columns.length; column++) {
            read(in, count, dictionaries[column], columns[column]);
        }
        target.append(Batch.of(count, columns));
    }

    private static void write(Vector vector, int from, int count, ByteBuffer out) {
        long[] highs = vector instanceof Int128Vector wide ? wide.highs() : null;
        out.put((byte) ((vector.nulls() != null ? HAS_NULLS : 0) | (highs != null ? IS_WIDE : 0)));
        if (vector instanceof BytesVector text && text.dictionary() == null) {
            writeText(text, from, count, out);
        } else if (vector instanceof DoubleVector doubles) {
            take(out, count * Double.BYTES).asDoubleBuffer().put(doubles.values(), from, count);
        } else {
            take(out, count * Long.BYTES).asLongBuffer().put(longsOf(vector), from, count);
        }
        if (highs != null) {
            take(out, count * Long.BYTES).asLongBuffer().put(highs, from, count);
        }
        for (int row = from; vector.nulls() != null && row < from + count; row++) {
            out.put((byte) (vector.isNull(row) ? 1 : 0));
        }
    }

    private static void read(ByteBuffer in, int count, @Nullable Dictionary dictionary, Vector vector) {
        int flags = in.get();
        vector.reset(count);
        if (dictionary != null) {
            take(in, count * Long.BYTES)
                    .asLongBuffer()
                    .get(((BytesVector) vector).resetCoded(dictionary, count), 0, count);
        } else if (vector instanceof BytesVector text) {
            readText(in, count, text);
        } else if (vector instanceof DoubleVector doubles) {
            take(in, count * Double.BYTES).asDoubleBuffer().get(doubles.values(), 0, count);
        } else {
            take(in, count * Long.BYTES).asLongBuffer().get(longsOf(vector), 0, count);
        }
        if ((flags & IS_WIDE) != 0) {
            take(in, count * Long.BYTES).asLongBuffer().get(((Int128Vector) vector).writableHighs(), 0, count);
        }
        for (int row = 0; (flags & HAS_NULLS) != 0 && row < count; row++) {
            vector.writableNulls()[row] = in.get() != 0;
        }
    }

    private static void writeText(BytesVector text, int from, int count, ByteBuffer out) {
        take(out, count * Integer.BYTES).asIntBuffer().put(text.lengths(), from, count);
        for (int row = from; row < from + count; row++) {
            out.put(text.data(), text.start(row), text.length(row));
        }
    }

    private static void readText(ByteBuffer in, int count, BytesVector text) {
        text.reset(count);
        take(in, count * Integer.BYTES).asIntBuffer().get(text.lengths(), 0, count);
        for (int row = 0; row < count; row++) {
            text.starts()[row] = text.allocate(text.lengths()[row]);
            in.get(text.data(), text.starts()[row], text.lengths()[row]);
        }
    }

    private static long[] longsOf(Vector vector) {
        if (vector instanceof BytesVector text) {
            return text.codes();
        }
        return vector instanceof Int128Vector wide ? wide.lows() : ((LongVector) vector).values();
    }

    /** Moves a buffer past its next bytes, and returns a view of them. */
    private static ByteBuffer take(ByteBuffer buffer, int byteCount) {
        ByteBuffer view = buffer.slice(buffer.position(), byteCount).order(buffer.order());
        buffer.position(buffer.position() + byteCount);
        return view;
    }
}
