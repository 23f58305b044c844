package org.stoadb.engine.expression.compile;

import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.SelectedBatch;
import org.stoadb.type.DataType;

/** The rows of a batch that the operands of a CASE, COALESCE, AND or OR have not yet settled. */
final class Undecided {
    private static final Batch NO_ROWS = Batch.of(0);

    private final SelectedBatch view;
    private Batch batch = NO_ROWS;
    private int[] rows = {};
    private int[] picks = {};
    private int count;

    /** Whether every row is undecided, in which case {@link #rows} is not filled in. */
    private boolean whole;

    Undecided(List<DataType> types) {
        this.view = new SelectedBatch(types);
    }

    void begin(Batch newBatch) {
        batch = newBatch;
        count = batch.rowCount();
        whole = true;
        if (rows.length < count) {
            rows = new int[count];
            picks = new int[count];
        }
    }

    int count() {
        return count;
    }

    /** The undecided rows as a batch of their own. */
    Batch view() {
        return view.narrow(batch, rows, count);
    }

    /** Their numbers in the whole batch. */
    int[] rows() {
        if (whole) {
            for (int i = 0; i < count; i++) {
                rows[i] = i;
            }
            whole = false;
        }
        return rows;
    }

    /** Room for a list of rows of the {@link #view}. */
    int[] picks() {
        return picks;
    }

    /** Leaves only the first so many {@link #picks} undecided. */
    void keepPicks(int pickCount) {
        if (whole) {
            System.arraycopy(picks, 0, rows, 0, pickCount);
            whole = false;
        } else {
            for (int i = 0; i < pickCount; i++) {
                rows[i] = rows[picks[i]];
            }
        }
        count = pickCount;
    }

    /** Settles the first so many {@link #picks}, and replaces them by their numbers in the whole batch. */
    void dropPicks(int pickCount) {
        if (pickCount == 0) {
            return;
        }
        int[] undecided = rows();
        for (int i = 0; i < pickCount; i++) {
            int pick = picks[i];
            picks[i] = undecided[pick];
            undecided[pick] = -1;
        }
        count = compact(undecided, count);
    }

    /** Removes the negative entries, and returns how many are left. */
    static int compact(int[] rows, int count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            rows[kept] = row;
            kept += ~row >>> 31;
        }
        return kept;
    }
}
