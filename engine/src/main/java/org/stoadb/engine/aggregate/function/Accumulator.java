package org.stoadb.engine.aggregate.function;

import org.stoadb.vector.Vector;

/** One aggregate's state for any number of groups, which are numbered from 0. */
public interface Accumulator {
    /** Makes room for that many groups, never fewer than before. New groups are empty. */
    void resize(int capacity);

    /**
     * Adds row {@code i} of the arguments to group {@code groups.ids()[i]}. Rows that FILTER or the function's {@link
     * AggregateFunction.Nulls} leave out are gone already. The vectors are valid only during the call.
     */
    void add(Vector[] arguments, Groups groups);

    /**
     * Adds group {@code otherGroups[i]} of another accumulator of the same function to group {@code groups[i]} of this
     * one, as if its rows came later. The other may be this one, is left unchanged, and may be read by other threads.
     */
    void merge(Accumulator other, int[] otherGroups, int[] groups, int count);

    /**
     * Fills the target with the results of a range of groups. Threads may finish different groups at once. An empty
     * group must not fail; if the function is {@link AggregateFunction#nullIfEmpty}, the caller makes its result NULL.
     */
    void finish(int firstGroup, int count, Vector target);

    long retainedBytes();
}
