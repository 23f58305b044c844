package org.stoadb.engine.sort;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.memory.SpareVectors;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Sink;
import org.stoadb.type.DataType;
import org.stoadb.type.Form;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.Dictionary;
import org.stoadb.vector.Vector;

/** Sorts one thread's share of the input into runs, each while its rows are still in the cache. */
final class RunWriter implements Sink {
    static final int BATCHES_PER_RUN = 32;
    static final long MAX_RUN_BYTES = 32 << 20;

    private final int maxRunRows;
    private final RowSorter sorter;
    private final Reservation memory;
    private final List<Run> runs = new ArrayList<>();
    private RowBuffer pending;
    private long runBytes;
    private int morsel;

    /** Consecutive rows of one morsel, sorted. */
    record Run(int morsel, RowBuffer rows) {}

    RunWriter(List<DataType> types, List<SortKey> keys, QueryContext context) {
        this.maxRunRows = BATCHES_PER_RUN * context.settings().batchRows();
        this.sorter = new RowSorter(keys, context);
        this.memory = context.reserve("sorting");
        this.pending = new RowBuffer(types);
    }

    List<Run> runs() {
        return runs;
    }

    @Override
    public void startMorsel(int number) {
        morsel = number;
    }

    @Override
    public void accept(Batch batch) {
        if (pending.rowCount() + batch.rowCount() > maxRunRows && pending.rowCount() > 0) {
            writeRun();
        }
        pending.append(batch);
        long pendingBytes = pending.retainedBytes();
        memory.resize(runBytes + pendingBytes);
        if (pendingBytes >= MAX_RUN_BYTES) {
            writeRun();
            pending = new RowBuffer(pending.types());
        }
    }

    @Override
    public void endMorsel() {
        if (pending.rowCount() > 0) {
            writeRun();
        }
    }

    private void writeRun() {
        Vector[] columns =
                Arrays.stream(pending.columns()).map(this::roomForCopy).toArray(Vector[]::new);
        RowBuffer run = new RowBuffer(pending.types(), columns, 0);
        Batch rows = pending.asBatch();
        run.append(rows, sorter.sort(rows), rows.rowCount());
        runs.add(new Run(morsel, run));
        runBytes += run.retainedBytes();
        memory.resize(runBytes + pending.retainedBytes());
        pending.clear();
    }

    private Vector roomForCopy(Vector column) {
        int rowCount = pending.rowCount();
        int capacity = SpareVectors.capacityFor(rowCount);
        if (!(column instanceof BytesVector text)) {
            Vector copy = SpareVectors.take(column.form(), capacity);
            copy.reset(capacity);
            return copy;
        }
        Dictionary dictionary = text.dictionary();
        BytesVector copy =
                dictionary == null ? new BytesVector() : (BytesVector) SpareVectors.take(Form.BYTES, capacity);
        if (dictionary == null) {
            // Taking all the text's room at once spares the run the slack and the copies of growing.
            copy.allocate(totalLength(text, rowCount));
            copy.reset(rowCount);
        } else {
            copy.resetCoded(dictionary, capacity);
        }
        return copy;
    }

    private static int totalLength(BytesVector text, int rowCount) {
        int total = 0;
        for (int row = 0; row < rowCount; row++) {
            total += text.lengths()[row];
        }
        return total;
    }

    /** Forgets the runs, and gives all memory back to the budget. */
    void release() {
        for (Run run : runs) {
            Arrays.stream(run.rows().columns()).forEach(SpareVectors::giveBack);
        }
        runs.clear();
        sorter.close();
        memory.release();
    }
}
