package org.stoadb.engine.aggregate.function;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.stoadb.type.Bytes;
import org.stoadb.type.Int128;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.Int128Vector;
import org.stoadb.vector.Vector;

/** The min or max of text or 128-bit values, boxed once for each new best rather than for each row. */
final class ValueExtreme implements Accumulator {
    private static final int BOX_BYTES = 48;

    private final int direction;
    private @Nullable Object[] best = {};
    private long boxedBytes;

    ValueExtreme(boolean greatest) {
        this.direction = greatest ? 1 : -1;
    }

    @Override
    public void resize(int capacity) {
        best = Arrays.copyOf(best, capacity);
    }

    @Override
    public void add(Vector[] arguments, Groups groups) {
        int[] ids = groups.ids();
        if (arguments[0] instanceof BytesVector text) {
            Dictionary dictionary = text.dictionary();
            for (int i = 0; i < groups.rowCount(); i++) {
                if (!(best[ids[i]] instanceof Bytes current)
                        || beats(text.get(i).compareTo(current))) {
                    keep(ids[i], dictionary == null ? text.get(i).copy() : text.get(i));
                }
            }
        } else {
            for (int i = 0; i < groups.rowCount(); i++) {
                offer(ids[i], ((Int128Vector) arguments[0]).get(i));
            }
        }
    }

    @Override
    public void merge(Accumulator other, int[] otherGroups, int[] groups, int count) {
        for (int i = 0; i < count; i++) {
            Object value = ((ValueExtreme) other).best[otherGroups[i]];
            if (value != null) {
                offer(groups[i], value);
            }
        }
    }

    private void offer(int group, Object value) {
        Object current = best[group];
        if (current == null
                || beats(
                        value instanceof Bytes text
                                ? text.compareTo((Bytes) current)
                                : ((Int128) value).compareTo((Int128) current))) {
            keep(group, value);
        }
    }

    private boolean beats(int comparison) {
        return Integer.signum(comparison) == direction;
    }

    private void keep(int group, Object value) {
        boxedBytes += sizeOf(value) - sizeOf(best[group]);
        best[group] = value;
    }

    private static long sizeOf(@Nullable Object value) {
        return value == null ? 0 : BOX_BYTES + (value instanceof Bytes text ? text.length() : 0);
    }

    @Override
    public void finish(int firstGroup, int count, Vector target) {
        target.reset(count);
        for (int i = 0; i < count; i++) {
            target.setValue(i, best[firstGroup + i]);
        }
    }

    @Override
    public long retainedBytes() {
        return 4L * best.length + boxedBytes;
    }
}
