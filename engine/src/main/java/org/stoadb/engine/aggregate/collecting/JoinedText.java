package org.stoadb.engine.aggregate.collecting;

import java.util.Arrays;
import org.stoadb.engine.aggregate.function.Accumulator;
import org.stoadb.engine.aggregate.function.Groups;
import org.stoadb.engine.aggregate.function.Holistic;
import org.stoadb.error.SqlState;
import org.stoadb.type.Bytes;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Vector;

/** string_agg. Each value is kept after its separator, even the first, which may come to follow another in a merge. */
final class JoinedText implements Holistic {
    private static final Bytes DEFAULT_SEPARATOR = Bytes.of(",");
    private static final int EMPTY = -1;
    private static final int MAX_LENGTH = 1 << 30;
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

    @Override
    public void add(Vector[] arguments, Groups groups) {
        for (int i = 0; i < groups.rowCount(); i++) {
            int group = groups.ids()[i];
            Bytes separator = separator(arguments, i);
            starts[group] = starts[group] == EMPTY ? separator.length() : starts[group];
            append(group, separator);
            append(group, ((BytesVector) arguments[0]).get(i));
        }
    }

    private static Bytes separator(Vector[] arguments, int row) {
        if (arguments.length < 2) {
            return DEFAULT_SEPARATOR;
        }
        return arguments[1].isNull(row) ? Bytes.EMPTY : ((BytesVector) arguments[1]).get(row);
    }

    @Override
    public void merge(Accumulator other, int[] otherGroups, int[] groups, int count) {
        JoinedText that = (JoinedText) other;
        for (int i = 0; i < count; i++) {
            int group = groups[i];
            int source = otherGroups[i];
            starts[group] = starts[group] == EMPTY ? that.starts[source] : starts[group];
            append(group, new Bytes(that.texts[source], 0, that.lengths[source]));
        }
    }

    private void append(int group, Bytes more) {
        long length = (long) lengths[group] + more.length();
        int capacity = texts[group].length;
        if (length > MAX_LENGTH) {
            throw SqlState.LIMIT_EXCEEDED.error("a result of string_agg is longer than 1 GB; use smaller groups");
        } else if (length > capacity) {
            texts[group] = Arrays.copyOf(texts[group], (int) Math.min(MAX_LENGTH, Math.max(length, 2L * capacity)));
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
