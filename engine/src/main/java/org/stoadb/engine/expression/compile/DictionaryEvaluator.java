package org.stoadb.engine.expression.compile;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.Selection;
import org.stoadb.engine.expression.Evaluator;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.error.StoaException;
import org.stoadb.type.Form;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.Vector;

/**
 * A deterministic expression of one text column. While the column is coded, it is computed once for each code that a
 * row reaches, so an entry that no row uses can raise no error.
 */
final class DictionaryEvaluator implements Evaluator {
    /** A table of places is worth making once the rows seen are this fraction of its size. */
    private static final int ENTRIES_PER_ROW_SEEN = 64;

    private final int column;
    private final Evaluator direct;
    private final QueryContext context;
    private final BytesVector newEntries = new BytesVector();
    private final Vector result;
    private final Selection rowPlaces = new Selection();
    private @Nullable Reservation memory;
    private @Nullable Dictionary dictionary;
    private long rowsSeen;
    private boolean outOfMemory;

    /** The results so far, in the order in which their codes were reached. */
    private Vector known;

    private int knownCount;

    /** For each code and then for NULL: one more than its place among the known results, or 0. */
    private int[] places = {};

    /** The direct evaluator reads the column as the only one of its batches. */
    DictionaryEvaluator(int column, Evaluator direct, Form form, QueryContext context) {
        this.column = column;
        this.direct = direct;
        this.context = context;
        this.result = Vector.of(form);
        this.known = Vector.of(form);
    }

    @Override
    public Vector evaluate(Batch batch) {
        int rowCount = batch.rowCount();
        BytesVector text = (BytesVector) batch.column(column);
        Dictionary entries = text.dictionary();
        if (entries == null || !remembers(entries, rowCount)) {
            return direct.evaluate(Batch.of(rowCount, text));
        }
        int[] found = rowPlaces.withRoomFor(rowCount);
        if (!findPlaces(text, entries.size(), rowCount, found)) {
            learn(text, entries, rowCount, found);
        }
        result.gather(known, found, rowCount);
        return result;
    }

    private boolean remembers(Dictionary entries, int rowCount) {
        if (entries != dictionary) {
            dictionary = entries;
            rowsSeen = 0;
            forget();
        }
        rowsSeen += rowCount;
        if (outOfMemory || rowsSeen * ENTRIES_PER_ROW_SEEN < entries.size() || !reserve(entries)) {
            return false;
        }
        if (places.length == 0) {
            places = new int[entries.size() + 1];
        }
        return true;
    }

    /** Remembering only saves time, so it gives way when memory is short. */
    private boolean reserve(Dictionary entries) {
        memory = memory != null ? memory : context.reserve("results for a dictionary");
        try {
            memory.resize(4L * entries.size() + known.retainedBytes());
        } catch (StoaException shortage) {
            outOfMemory = true;
            memory.release();
            forget();
        }
        return !outOfMemory;
    }

    private void forget() {
        places = new int[0];
        known = Vector.of(known.form());
        knownCount = 0;
    }

    /** Writes each row's place, which is negative if its result is not known, and returns whether all are. */
    private boolean findPlaces(BytesVector text, int nullCode, int rowCount, int[] found) {
        long[] codes = text.codes();
        boolean[] nulls = text.nulls();
        int[] table = places;
        int signs = 0;
        for (int row = 0; row < rowCount; row++) {
            int place = table[nulls != null && nulls[row] ? nullCode : (int) codes[row]] - 1;
            found[row] = place;
            signs |= place;
        }
        return signs >= 0;
    }

    private void learn(BytesVector text, Dictionary entries, int rowCount, int[] found) {
        newEntries.resetBorrowing(entries.data(), rowCount);
        int count = 0;
        for (int row = 0; row < rowCount; row++) {
            if (found[row] < 0) {
                int code = text.isNull(row) ? entries.size() : (int) text.codes()[row];
                if (places[code] == 0) {
                    addEntry(entries, code, count++);
                    places[code] = knownCount + count;
                }
                found[row] = places[code] - 1;
            }
        }
        known.append(knownCount, direct.evaluate(Batch.of(count, newEntries)), 0, count);
        knownCount += count;
    }

    private void addEntry(Dictionary entries, int code, int row) {
        if (code == entries.size()) {
            newEntries.setNull(row);
        } else {
            newEntries.starts()[row] = entries.start(code);
            newEntries.lengths()[row] = entries.length(code);
        }
    }
}
