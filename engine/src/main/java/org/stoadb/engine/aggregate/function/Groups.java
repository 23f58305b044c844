package org.stoadb.engine.aggregate.function;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Selection;

/**
 * The group of each row of a batch.
 *
 * <p>When groups are few, most updates of a group's state wait for the one before to leave the store buffer. Giving
 * each group several <em>lanes</em>, which consecutive rows take in turn, removes the wait.
 */
public final class Groups {
    static final int LANES = 8;
    static final int MAX_GROUPS_IN_LANES = 32;
    /** A loop that masks its index by this many slots needs no bounds check. */
    static final int LANE_SLOTS = LANES * MAX_GROUPS_IN_LANES;

    private static final int MIN_ROWS_IN_LANES = 2 * LANE_SLOTS;

    private final int[] ids;
    private final int rowCount;
    private final int groupCount;
    private final Selection scratch;
    private int @Nullable [] lanes;
    private int @Nullable [] sizes;

    /** {@code groupCount} is above every id; where it is 1, a loop can keep its state in a register. */
    public Groups(int[] ids, int rowCount, int groupCount) {
        this(ids, rowCount, groupCount, new Selection());
    }

    /** Takes room for the lanes from a scratch array. */
    public Groups(int[] ids, int rowCount, int groupCount, Selection scratch) {
        this.ids = ids;
        this.rowCount = rowCount;
        this.groupCount = groupCount;
        this.scratch = scratch;
    }

    public int[] ids() {
        return ids;
    }

    public int rowCount() {
        return rowCount;
    }

    public int groupCount() {
        return groupCount;
    }

    boolean fitLanes() {
        return groupCount <= MAX_GROUPS_IN_LANES && rowCount >= MIN_ROWS_IN_LANES;
    }

    /** Each row's slot, which is its group times {@link #LANES} plus its lane. */
    int[] lanes() {
        if (lanes == null) {
            lanes = scratch.withRoomFor(rowCount);
            assignLanes(ids, rowCount, lanes);
        }
        return lanes;
    }

    /** The number of rows in each slot. */
    int[] laneSizes() {
        if (sizes == null) {
            sizes = countRows(lanes(), rowCount);
        }
        return sizes;
    }

    private static void assignLanes(int[] ids, int count, int[] slots) {
        for (int row = 0; row < count; row++) {
            slots[row] = ids[row] * LANES + (row & (LANES - 1));
        }
    }

    private static int[] countRows(int[] slots, int count) {
        int[] sizes = new int[LANE_SLOTS];
        for (int row = 0; row < count; row++) {
            sizes[slots[row] & (LANE_SLOTS - 1)]++;
        }
        return sizes;
    }
}
