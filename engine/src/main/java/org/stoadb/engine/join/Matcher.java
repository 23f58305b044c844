package org.stoadb.engine.join;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.SelectedBatch;
import org.stoadb.engine.batch.Selection;
import org.stoadb.engine.batch.SideBySide;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Selector;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** One thread's search for the build rows that match a batch of probe rows. */
final class Matcher {
    private final JoinTable table;
    private final int probeWidth;
    private final int maxPairs;
    private final QueryContext context;
    private final @Nullable Selector residual;
    private final int @Nullable [] successors;
    private final Vector[] probeKeys;
    private final Batch build;
    private final SelectedBatch probeSide;
    private final SelectedBatch buildSide;
    private final Selection passed = new Selection();
    private long[] codes = {};

    private Batch probe = Batch.of(0);
    /** The probe rows whose keys are present, and for each the next build row to try. */
    private int[] hitRows = {};

    private int[] candidates = {};
    private int hitCount;
    private int nextHit;

    private int[] probeRows = {};
    private int[] buildRows = {};

    Matcher(JoinTable table, List<DataType> probeTypes, @Nullable Expression residual, QueryContext context) {
        this.table = table;
        this.probeWidth = probeTypes.size();
        this.maxPairs = context.settings().batchRows();
        this.context = context;
        this.residual = residual == null
                ? null
                : Selector.of(residual, Join.concat(probeTypes, table.rows().types()), context);
        this.successors = table.successors();
        this.probeKeys = new Vector[table.keys().size()];
        this.build = table.rows().asBatch();
        this.probeSide = new SelectedBatch(probeTypes);
        this.buildSide = new SelectedBatch(table.rows().types());
    }

    void start(Batch batch) {
        int count = batch.rowCount();
        if (codes.length < count) {
            int capacity = Math.min(Batch.MAX_ROWS, 4 * count);
            codes = new long[capacity];
            hitRows = new int[capacity];
            candidates = new int[capacity];
            probeRows = successors == null ? hitRows : new int[Batch.MAX_ROWS];
            buildRows = successors == null ? candidates : new int[Batch.MAX_ROWS];
        }
        for (int key = 0; key < probeKeys.length; key++) {
            probeKeys[key] = batch.column(table.keys().get(key).probeColumn());
        }
        probe = batch;
        hitCount = table.find(probeKeys, count, codes, hitRows, candidates);
        nextHit = 0;
    }

    /** The started batch's next matching pairs, in the order of their probe rows; or null when there are no more. */
    @Nullable
    Batch nextPairs() {
        while (nextHit < hitCount) {
            int count = keepMatching(successors == null ? takeAllHits() : followChains(successors));
            if (count > 0) {
                return pairs(count);
            }
        }
        return null;
    }

    /** Flags the probe rows of the last pairs. */
    void flagProbeRows(int pairCount, boolean[] flags) {
        flag(probeRows, pairCount, flags);
    }

    /** Flags the build rows of the last pairs. */
    void flagBuildRows(int pairCount, boolean[] flags) {
        flag(buildRows, pairCount, flags);
    }

    /** Flags the build rows that match a batch. */
    void flagMatchedBuildRows(Batch batch, boolean[] flags) {
        start(batch);
        if (residual != null) {
            for (Batch pairs; (pairs = nextPairs()) != null; ) {
                flagBuildRows(pairs.rowCount(), flags);
            }
            return;
        }
        // Whoever flags a chain's first row flags the rest, so each chain is walked about once.
        for (int hit = 0; hit < hitCount; hit++) {
            for (int row = candidates[hit]; row != JoinIndex.NO_ROW && !flags[row]; row = successorOf(row)) {
                flags[row] = true;
            }
        }
    }

    /** Sets the flag of each row of a batch to whether it has a match, trying no more pairs than that takes. */
    void flagMatchedProbeRows(Batch batch, boolean[] flags) {
        start(batch);
        Arrays.fill(flags, 0, batch.rowCount(), false);
        if (residual == null) {
            flag(hitRows, hitCount, flags);
        } else if (successors == null) {
            flagProbeRows(keepMatching(hitCount), flags);
        } else {
            for (int tries = 1; hitCount > 0; tries = Math.min(2 * tries, Batch.MAX_ROWS)) {
                flagProbeRows(keepMatching(tryEachHit(Math.min(tries, Batch.MAX_ROWS / hitCount))), flags);
                dropSettledHits(flags);
            }
        }
    }

    private int takeAllHits() {
        nextHit = hitCount;
        return hitCount;
    }

    private int followChains(int[] chains) {
        int count = 0;
        int hit = nextHit;
        int row = candidates[hit];
        while (count < maxPairs) {
            probeRows[count] = hitRows[hit];
            buildRows[count++] = row;
            row = chains[row] - 1;
            if (row == JoinIndex.NO_ROW) {
                if (++hit == hitCount) {
                    nextHit = hit;
                    return count;
                }
                row = candidates[hit];
            }
        }
        nextHit = hit;
        candidates[hit] = row;
        return count;
    }

    private int tryEachHit(int tries) {
        int count = 0;
        for (int hit = 0; hit < hitCount; hit++) {
            int row = candidates[hit];
            for (int tried = 0; tried < tries && row != JoinIndex.NO_ROW; tried++) {
                probeRows[count] = hitRows[hit];
                buildRows[count++] = row;
                row = successorOf(row);
            }
            candidates[hit] = row;
        }
        return count;
    }

    private void dropSettledHits(boolean[] matched) {
        int kept = 0;
        for (int hit = 0; hit < hitCount; hit++) {
            if (!matched[hitRows[hit]] && candidates[hit] != JoinIndex.NO_ROW) {
                hitRows[kept] = hitRows[hit];
                candidates[kept++] = candidates[hit];
            }
        }
        hitCount = kept;
    }

    private int keepMatching(int count) {
        if (residual == null || count == 0) {
            return count;
        }
        context.checkCancelled();
        int[] pairs = passed.withRoomFor(count);
        int kept = residual.select(pairs(count), pairs);
        for (int i = 0; i < kept; i++) {
            probeRows[i] = probeRows[pairs[i]];
            buildRows[i] = buildRows[pairs[i]];
        }
        return kept;
    }

    private Batch pairs(int count) {
        Batch left = successors == null
                ? probeSide.narrow(probe, probeRows, count)
                : probeSide.show(probe, probeRows, count);
        return new SideBySide(left, probeWidth, buildSide.show(build, buildRows, count));
    }

    private int successorOf(int row) {
        return successors == null ? JoinIndex.NO_ROW : successors[row] - 1;
    }

    private static void flag(int[] rows, int count, boolean[] flags) {
        for (int i = 0; i < count; i++) {
            flags[rows[i]] = true;
        }
    }
}
