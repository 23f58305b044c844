package org.stoadb.engine.aggregate.collecting;

import java.util.Arrays;
import org.stoadb.engine.aggregate.function.Accumulator;
import org.stoadb.engine.aggregate.function.Holistic;
import org.stoadb.engine.aggregate.function.OrderSensitive;
import org.stoadb.engine.value.TextBuilder;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

/** Growing bytes for each group. Each value is kept after its separator, even the first: a merge may put it later. */
abstract class Concatenation implements Holistic, OrderSensitive {
    private static final int EMPTY = -1;
    private static final int BYTES_PER_GROUP = 28;

    private byte[][] texts = {};
    private int[] lengths = {};
    /** The length of each group's first separator, or {@link #EMPTY}. */
    private int[] starts = {};

    private long textCapacity;

    @Override
    public void resize(int capacity) {
        int before = texts.length;
        texts = Arrays.copyOf(texts, capacity);
        lengths = Arrays.copyOf(lengths, capacity);
        starts = Arrays.copyOf(starts, capacity);
        Arrays.fill(texts, before, capacity, Bytes.EMPTY.array());
        Arrays.fill(starts, before, capacity, EMPTY);
    }

    final void append(int group, Bytes separator, Bytes value) {
        starts[group] = starts[group] == EMPTY ? separator.length() : starts[group];
        extend(group, separator);
        extend(group, value);
    }

    @Override
    public void merge(Accumulator other, int[] otherGroups, int[] groups, int count) {
        Concatenation that = (Concatenation) other;
        for (int i = 0; i < count; i++) {
            int group = groups[i];
            int source = otherGroups[i];
            starts[group] = starts[group] == EMPTY ? that.starts[source] : starts[group];
            extend(group, new Bytes(that.texts[source], 0, that.lengths[source]));
        }
    }

    private void extend(int group, Bytes more) {
        long length = (long) lengths[group] + more.length();
        int capacity = texts[group].length;
        if (length > TextBuilder.MAX_BYTES) {
            throw SqlState.LIMIT_EXCEEDED.error("one group of string_agg or list takes more than "
                    + TextBuilder.MAX_BYTES + " bytes; use smaller groups");
        } else if (length > capacity) {
            texts[group] =
                    Arrays.copyOf(texts[group], (int) Math.min(TextBuilder.MAX_BYTES, Math.max(length, 2L * capacity)));
            textCapacity += texts[group].length - capacity;
        }
        System.arraycopy(more.array(), more.start(), texts[group], lengths[group], more.length());
        lengths[group] = (int) length;
    }

    @Override
    public void finish(int firstGroup, int count, Vector target) {
        target.reset(count);
        for (int i = 0, group = firstGroup; i < count; i++, group++) {
            int start = Math.max(0, starts[group]);
            ((BytesVector) target).set(i, new Bytes(texts[group], start, lengths[group] - start));
        }
    }

    @Override
    public long retainedBytes() {
        return (long) BYTES_PER_GROUP * texts.length + textCapacity;
    }
}
