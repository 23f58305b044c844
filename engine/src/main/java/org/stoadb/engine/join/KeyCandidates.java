package org.stoadb.engine.join;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.jit.Outline;
import org.stoadb.vector.Vector;

/** The build rows with a probe row's keys. */
final class KeyCandidates implements Candidates {
    private final JoinTable table;
    private final CodedKeys search;
    private final int @Nullable [] successors;
    private final Vector[] probeKeys;
    private long[] codes = {};

    KeyCandidates(JoinTable table) {
        this.table = table;
        this.search = new CodedKeys(table);
        this.successors = table.successors();
        this.probeKeys = new Vector[table.keys().size()];
    }

    @Override
    public RowBuffer buildRows() {
        return table.rows();
    }

    @Override
    public boolean mayBeSeveral() {
        return successors != null;
    }

    @Override
    public int find(Batch probe, int[] probeRows, int[] firstRows) {
        if (codes.length < probe.rowCount()) {
            codes = new long[probeRows.length];
        }
        for (int key = 0; key < probeKeys.length; key++) {
            probeKeys[key] = probe.column(table.keys().get(key).probeColumn());
        }
        return Outline.get(() -> search.find(probeKeys, probe.rowCount(), codes, probeRows, firstRows));
    }

    @Override
    public int next(int probeRow, int buildRow) {
        return successors == null ? NO_ROW : successors[buildRow] - 1;
    }
}
