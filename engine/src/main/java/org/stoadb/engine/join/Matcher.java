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
import org.stoadb.jit.Outline;
import org.stoadb.type.DataType;

/** One thread's search for the build rows that match a batch of probe rows. */
final class Matcher {
    private final Candidates search;
    private final int probeWidth;
    private final int maxPairs;
    private final QueryContext context;
    private final @Nullable Selector residual;
    private final boolean several;
    private final Batch build;
    private final SelectedBatch probeSide;
    private final SelectedBatch buildSide;
    private final Selection passed = new Selection();

    private Batch probe = Batch.of(0);
    /** The probe rows whose keys are present, and for each the next build row to try. */
    private int[] hitRows = {};

    private int[] candidates = {};
    private int hitCount;
    private int nextHit;

    private int[] probeRows = {};
    private int[] buildRows = {};

    Matcher(Candidates search, List<DataType> probeTypes, @Nullable Expression residual, QueryContext context) {
        this.search = search;
        this.probeWidth = probeTypes.size();
        this.maxPairs = context.settings().batchRows();
        this.context = context;
        this.residual = residual == null
                ? null
                : Selector.of(
                        residual, Join.concat(probeTypes, search.buildRows().types()), context);
        this.several = search.mayBeSeveral();
        this.build = search.buildRows().asBatch();
        this.probeSide = new SelectedBatch(probeTypes);
        this.buildSide = new SelectedBatch(search.buildRows().types());
    }

    void start(Batch batch) {
        int count = batch.rowCount();
        if (hitRows.length < count) {
            int capacity = Math.min(Batch.MAX_ROWS, 4 * count);
            hitRows = new int[capacity];
            candidates = new int[capacity];
            probeRows = several ? new int[Batch.MAX_ROWS] : hitRows;
            buildRows = several ? new int[Batch.MAX_ROWS] : candidates;
        }
        probe = batch;
        hitCount = search.find(batch, hitRows, candidates);
        nextHit = 0;
    }

    /** The started batch's next matching pairs, in the order of their probe rows; or null when there are no more. */
    @Nullable
    Batch nextPairs() {
        while (nextHit < hitCount) {
            int count = keepMatching(several ? followChains() : takeAllHits());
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
        if (residual != null || !(search instanceof KeyCandidates)) {
            for (Batch pairs; (pairs = nextPairs()) != null; ) {
                flagBuildRows(pairs.rowCount(), flags);
            }
            return;
        }
        // Whoever flags a chain's first row flags the rest, so each chain is walked about once.
        for (int hit = 0; hit < hitCount; hit++) {
            for (int row = candidates[hit];
                    row != Candidates.NO_ROW && !flags[row];
                    row = search.next(hitRows[hit], row)) {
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
        } else if (!several) {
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

    private int followChains() {
        int count = 0;
        int hit = nextHit;
        int row = candidates[hit];
        while (count < maxPairs) {
            probeRows[count] = hitRows[hit];
            buildRows[count++] = row;
            row = search.next(hitRows[hit], row);
            if (row == Candidates.NO_ROW) {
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
            for (int tried = 0; tried < tries && row != Candidates.NO_ROW; tried++) {
                probeRows[count] = hitRows[hit];
                buildRows[count++] = row;
                row = search.next(hitRows[hit], row);
            }
            candidates[hit] = row;
        }
        return count;
    }

    private void dropSettledHits(boolean[] matched) {
        int kept = 0;
        for (int hit = 0; hit < hitCount; hit++) {
            if (!matched[hitRows[hit]] && candidates[hit] != Candidates.NO_ROW) {
                hitRows[kept] = hitRows[hit];
                candidates[kept++] = candidates[hit];
            }
        }
        hitCount = kept;
    }

    private int keepMatching(int count) {
        context.checkCancelled();
        if (residual == null || count == 0) {
            return count;
        }
        int[] pairs = passed.withRoomFor(count);
        int kept = Outline.get(() -> residual.select(pairs(count), pairs));
        for (int i = 0; i < kept; i++) {
            probeRows[i] = probeRows[pairs[i]];
            buildRows[i] = buildRows[pairs[i]];
        }
        return kept;
    }

    private Batch pairs(int count) {
        Batch left = several ? probeSide.show(probe, probeRows, count) : probeSide.narrow(probe, probeRows, count);
        return new SideBySide(left, probeWidth, buildSide.show(build, buildRows, count));
    }

    private static void flag(int[] rows, int count, boolean[] flags) {
        for (int i = 0; i < count; i++) {
            flags[rows[i]] = true;
        }
    }
}
