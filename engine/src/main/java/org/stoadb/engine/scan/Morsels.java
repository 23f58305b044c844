package org.stoadb.engine.scan;

import java.util.ArrayList;
import java.util.List;
import org.stoadb.engine.pipeline.Settings;
import org.stoadb.engine.table.RowGroup;
import org.stoadb.storage.encoding.ChunkReader;
import org.stoadb.vector.LongVector;

/** Cuts row groups into the morsels of a scan. If asked, it moves each border to the end of a sorted column's run. */
final class Morsels {
    static final int ANY_BORDER = -1;

    private static final int MIN_BATCHES = 4;
    private static final int MAX_BATCHES = 16;
    private static final int MORSELS_PER_THREAD = 8;

    /** Rows {@code from} up to {@code to} of a row group. */
    record Span(RowGroup rowGroup, int from, int to) {}

    /** A cursor's readers, by the scan's columns. */
    interface Readers {
        ChunkReader of(RowGroup rowGroup, int column);
    }

    private final List<Span> spans = new ArrayList<>();
    private final int sortedColumn;

    Morsels(List<RowGroup> rowGroups, int sortedColumn, Settings settings) {
        this.sortedColumn = sortedColumn;
        long rowCount = 0;
        for (RowGroup rowGroup : rowGroups) {
            rowCount += rowGroup.rowCount();
        }
        long evenBatches = rowCount / settings.batchRows() / settings.threads() / MORSELS_PER_THREAD;
        int morselRows = (int) Math.max(MIN_BATCHES, Math.min(evenBatches, MAX_BATCHES)) * settings.batchRows();
        for (RowGroup rowGroup : rowGroups) {
            for (int from = 0; from < rowGroup.rowCount(); from += morselRows) {
                spans.add(new Span(rowGroup, from, Math.min(from + morselRows, rowGroup.rowCount())));
            }
        }
    }

    int count() {
        return spans.size();
    }

    List<Span> spansOf(int morsel, Readers readers) {
        Span own = spans.get(morsel);
        if (sortedColumn == ANY_BORDER) {
            return List.of(own);
        }
        int from = morsel == 0 ? own.from() : endOfRun(own, lastValue(spans.get(morsel - 1), readers), readers);
        if (from == own.to()) {
            return List.of();
        }
        List<Span> result = new ArrayList<>();
        result.add(new Span(own.rowGroup(), from, own.to()));
        long lastValue = lastValue(own, readers);
        for (Span next : spans.subList(morsel + 1, spans.size())) {
            int end = endOfRun(next, lastValue, readers);
            if (end > next.from()) {
                result.add(new Span(next.rowGroup(), next.from(), end));
            }
            if (end < next.to()) {
                break;
            }
        }
        return result;
    }

    private long lastValue(Span span, Readers readers) {
        return valueAt(readers.of(span.rowGroup(), sortedColumn), span.to() - 1);
    }

    /** The first row of a span whose value is above the given one. Runs are mostly short, so it gallops. */
    private int endOfRun(Span span, long value, Readers readers) {
        ChunkReader reader = readers.of(span.rowGroup(), sortedColumn);
        int low = span.from();
        int high = span.to();
        for (int step = 1; low < high; step = Math.min(2 * step, span.to())) {
            int probe = Math.min(low + step - 1, (low + high) >>> 1);
            if (valueAt(reader, probe) > value) {
                high = probe;
            } else {
                low = probe + 1;
            }
        }
        return low;
    }

    private static long valueAt(ChunkReader reader, int row) {
        LongVector value = new LongVector();
        reader.read(row, 1, value);
        return value.values()[0];
    }
}
