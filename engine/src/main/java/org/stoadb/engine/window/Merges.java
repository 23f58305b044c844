package org.stoadb.engine.window;

import org.stoadb.engine.aggregate.function.Accumulator;
import org.stoadb.engine.batch.Batch;

/** Queues merges of groups, so that the accumulator does them in order and a batch at a time. */
final class Merges {
    private final Accumulator source;
    private final Accumulator target;
    private final int[] sourceGroups = new int[Batch.MAX_ROWS];
    private final int[] targetGroups = new int[Batch.MAX_ROWS];
    private int count;

    Merges(Accumulator source, Accumulator target) {
        this.source = source;
        this.target = target;
    }

    void add(int sourceGroup, int targetGroup) {
        sourceGroups[count] = sourceGroup;
        targetGroups[count] = targetGroup;
        if (++count == Batch.MAX_ROWS) {
            flush();
        }
    }

    /** Merges each group of a range into the next. */
    void chain(int firstGroup, int endGroup) {
        for (int group = firstGroup + 1; group < endGroup; group++) {
            add(group - 1, group);
        }
    }

    void flush() {
        target.merge(source, sourceGroups, targetGroups, count);
        count = 0;
    }
}
