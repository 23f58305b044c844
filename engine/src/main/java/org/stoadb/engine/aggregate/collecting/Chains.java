package org.stoadb.engine.aggregate.collecting;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.stoadb.engine.batch.Batch;

/** For each group, the list of its items. Items are numbered from 0 in the order in which any group gets them. */
public final class Chains {
    private static final int NONE = -1;

    private final IntArrayList successors = new IntArrayList();
    private int[] firsts = {};
    private int[] lasts = {};

    /** Takes some items, and for each the group to which it goes. */
    public interface Mover {
        void move(int[] items, int[] groups, int count);
    }

    public void resize(int groupCount) {
        firsts = Arrays.copyOf(firsts, groupCount);
        Arrays.fill(firsts, lasts.length, groupCount, NONE);
        lasts = Arrays.copyOf(lasts, groupCount);
    }

    /** Gives the next item to a group. */
    public void append(int group) {
        int item = successors.size();
        successors.add(NONE);
        if (firsts[group] == NONE) {
            firsts[group] = item;
        } else {
            successors.set(lasts[group], item);
        }
        lasts[group] = item;
    }

    /** Appends a group's items to a list. */
    public void list(int group, IntArrayList items) {
        for (int item = firsts[group]; item != NONE; item = successors.getInt(item)) {
            items.add(item);
        }
    }

    /** Hands over the items of some groups in batches, each item with the target that goes with its group. */
    public void forEachBatch(int[] groups, int[] targets, int count, Mover mover) {
        int[] items = new int[Batch.MAX_ROWS];
        int[] itemTargets = new int[Batch.MAX_ROWS];
        int size = 0;
        for (int i = 0; i < count; i++) {
            for (int item = firsts[groups[i]]; item != NONE; item = successors.getInt(item)) {
                items[size] = item;
                itemTargets[size++] = targets[i];
                if (size == items.length) {
                    mover.move(items, itemTargets, size);
                    size = 0;
                }
            }
        }
        if (size > 0) {
            mover.move(items, itemTargets, size);
        }
    }

    public long retainedBytes() {
        return 4L * successors.elements().length + 8L * firsts.length;
    }
}
