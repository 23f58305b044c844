package org.stoadb.engine.csv;

import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.LazyBatch;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.Cursor;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.error.StoaException;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** One thread's way through a file. It is its own batch, and converts only the columns that are asked for. */
final class CsvCursor extends LazyBatch implements Cursor {
    private final Morsels morsels;
    private final IntFunction<RecordBatch> batchesOfSize;
    private final RecordBatch batch;
    private final Receipt receipt;
    private final Reservation memory;
    private final Block block = new Block();
    private int morsel = NO_MORSEL;

    CsvCursor(
            List<DataType> types,
            Morsels morsels,
            IntFunction<RecordBatch> batchesOfSize,
            Receipt receipt,
            QueryContext context) {
        super(types);
        this.morsels = morsels;
        this.batchesOfSize = batchesOfSize;
        this.batch = batchesOfSize.apply(context.settings().batchRows());
        this.receipt = receipt;
        this.memory = context.reserve("reading a CSV file");
    }

    @Override
    public int claim() {
        morsel = morsels.claim(block);
        memory.resize(block.data.length);
        batch.records().begin(block);
        if (morsel == NO_MORSEL) {
            noteEnd();
        }
        return morsel;
    }

    @Override
    public @Nullable Batch next() {
        Records records = batch.records();
        try {
            if (batch.next()) {
                begin(records.rowCount());
                receipt.addRows(morsel, records);
                return this;
            }
        } catch (BadRecord fault) {
            throw firstFault();
        }
        receipt.addEmptyRows(records.emptyRowCount());
        morsels.finish(morsel, records.lineCount());
        noteEnd();
        return null;
    }

    @Override
    protected void load(int column, Vector target) {
        try {
            receipt.addNullWords(column, batch.convert(column, target));
        } catch (BadRecord fault) {
            throw firstFault();
        }
    }

    @Override
    protected void load(int column, int[] rows, int count, Vector target) {
        target.gather(column(column), rows, count);
    }

    private void noteEnd() {
        if (morsels.areFinished()) {
            receipt.noteEnd();
        }
    }

    private StoaException firstFault() {
        return morsels.firstFault(morsel, batchesOfSize.apply(1)::recheck);
    }
}
