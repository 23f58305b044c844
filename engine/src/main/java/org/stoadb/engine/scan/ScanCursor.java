package org.stoadb.engine.scan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.Selection;
import org.stoadb.engine.pipeline.Cursor;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.scan.Morsels.Span;
import org.stoadb.engine.table.RowGroup;
import org.stoadb.storage.encoding.ChunkReader;

/**
 * Applies a scan's checks to a stride of rows at a time, the most rewarding check first, and gathers the survivors of
 * several strides into one batch. The other columns are decoded later, and for those rows alone.
 */
final class ScanCursor implements Cursor {
    private final Morsels morsels;
    private final IntSupplier claims;
    private final int batchRows;
    private final ChunkBatch batch;
    private final List<CheckStep> steps = new ArrayList<>();
    private final List<CheckStep> activeSteps = new ArrayList<>();

    private Iterator<Span> spans = Collections.emptyIterator();
    private long @Nullable [] deleted;
    private int position;
    private int end;

    /** The survivors of the last stride that no batch has taken yet. */
    private int[] found = {};

    private int foundCount;
    private int[] shown = {};

    ScanCursor(Scan scan, Morsels morsels, IntSupplier claims, List<ColumnCheck> checks, QueryContext context) {
        this.morsels = morsels;
        this.claims = claims;
        this.batchRows = context.settings().batchRows();
        this.batch = new ChunkBatch(scan);
        checks.forEach(check -> steps.add(new CheckStep(check, scan.types().get(check.column()))));
    }

    @Override
    public int claim() {
        int morsel = claims.getAsInt();
        if (morsel != NO_MORSEL) {
            spans = morsels.spansOf(morsel, this::reader).iterator();
        }
        return morsel;
    }

    @Override
    public @Nullable Batch next() {
        while (position < end || foundCount > 0 || enterNextSpan()) {
            if (activeSteps.isEmpty() && deleted == null) {
                int from = position;
                return batch.showRange(from, advance());
            }
            int count = gatherSurvivors();
            if (count > 0) {
                return batch.showRows(shown, count);
            }
        }
        return null;
    }

    private ChunkReader reader(RowGroup rowGroup, int column) {
        batch.moveTo(rowGroup);
        return batch.reader(column);
    }

    private boolean enterNextSpan() {
        while (spans.hasNext()) {
            Span span = spans.next();
            batch.moveTo(span.rowGroup());
            if (bindSteps()) {
                deleted = span.rowGroup().deleted();
                position = span.from();
                end = span.to();
                return true;
            }
        }
        return false;
    }

    /** Returns false if no row of the row group can pass, as happens once a top-N's threshold has risen. */
    private boolean bindSteps() {
        activeSteps.clear();
        for (CheckStep step : steps) {
            if (step.rejectsAll(batch)) {
                return false;
            } else if (step.bind(batch)) {
                activeSteps.add(step);
            }
        }
        return true;
    }

    /** Moves past the next stride, which ends on a multiple of the batch size, and returns its length. */
    private int advance() {
        int count = Math.min(end - position, batchRows - position % batchRows);
        position += count;
        return count;
    }

    private int gatherSurvivors() {
        if (shown.length < Math.min(batchRows, end)) {
            shown = new int[Math.min(batchRows, end)];
            found = new int[shown.length];
        }
        int count = 0;
        while (count + foundCount <= batchRows) {
            System.arraycopy(found, 0, shown, count, foundCount);
            count += foundCount;
            foundCount = 0;
            if (position == end) {
                break;
            }
            int from = position;
            foundCount = dropDeleted(test(from, advance()));
        }
        return count;
    }

    private int test(int from, int rowCount) {
        if (activeSteps.isEmpty()) {
            Selection.listRange(from, rowCount, found);
            return rowCount;
        }
        sortSteps();
        int count = activeSteps.get(0).select(from, rowCount, found);
        for (int i = 1; i < activeSteps.size() && count > 0; i++) {
            count = activeSteps.get(i).refine(found, count);
        }
        return count;
    }

    private void sortSteps() {
        for (int i = 1; i < activeSteps.size(); i++) {
            for (int j = i;
                    j > 0 && activeSteps.get(j).rank() < activeSteps.get(j - 1).rank();
                    j--) {
                Collections.swap(activeSteps, j, j - 1);
            }
        }
    }

    private int dropDeleted(int count) {
        if (deleted == null) {
            return count;
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int row = found[i];
            found[kept] = row;
            kept += (int) (~deleted[row >>> 6] >>> row) & 1;
        }
        return kept;
    }
}
