package org.stoadb.engine.sort;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.RowBuffer;
import org.stoadb.engine.batch.SelectedBatch;
import org.stoadb.engine.batch.Selection;
import org.stoadb.engine.batch.SideBySide;
import org.stoadb.engine.memory.Reservation;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.pipeline.Sink;
import org.stoadb.type.DataType;
import org.stoadb.vector.LongVector;

/**
 * The rows of one thread that may be among the first N. When there are twice that many they are sorted and halved, and
 * the last one kept is the threshold for later rows. Each carries its morsel's number, which settles ties between
 * threads.
 */
final class TopRows implements Sink {
    private final int width;
    private final List<SortKey> keys;
    private final int wanted;
    private final ThresholdFilter scanFilter;
    private final Threshold threshold;
    private final RowSorter sorter;
    private final Reservation memory;
    private final Selection selection = new Selection();
    private final SelectedBatch passed;
    private final SelectedBatch bestOfBatch;
    private final LongVector morsels = new LongVector();
    private RowBuffer rows;
    private RowBuffer spare;
    private boolean hasThreshold;
    private int morsel;

    TopRows(List<DataType> types, List<SortKey> keys, int wanted, ThresholdFilter scanFilter, QueryContext context) {
        this.width = types.size();
        this.keys = keys;
        this.wanted = wanted;
        this.scanFilter = scanFilter;
        this.threshold = new Threshold(types, keys);
        this.sorter = new RowSorter(keys, context);
        this.memory = context.reserve("ORDER BY with LIMIT");
        this.passed = new SelectedBatch(types);
        this.bestOfBatch = new SelectedBatch(types);
        List<DataType> withMorsel = new ArrayList<>(types);
        withMorsel.add(DataType.INTEGER);
        this.rows = new RowBuffer(withMorsel);
        this.spare = new RowBuffer(withMorsel);
    }

    /** The candidates of all threads, in no order. */
    static RowBuffer combine(List<TopRows> threads) {
        TopRows first = threads.get(0);
        for (TopRows other : threads.subList(1, threads.size())) {
            first.rows.append(other.rows.asBatch());
            other.memory.release();
            first.account();
        }
        return first.rows;
    }

    List<SortKey> keysThenMorsel() {
        List<SortKey> all = new ArrayList<>(keys);
        all.add(SortKey.ascending(width));
        return all;
    }

    @Override
    public void startMorsel(int number) {
        morsel = number;
    }

    @Override
    public void accept(Batch batch) {
        Batch contenders = batch;
        if (hasThreshold) {
            int[] selected = selection.withRoomFor(batch.rowCount());
            int count = threshold.select(batch, rows, wanted - 1, selected);
            if (count == 0) {
                return;
            }
            contenders = passed.narrow(batch, selected, count);
        }
        add(contenders.rowCount() > 2 * wanted ? best(contenders) : contenders);
        if (rows.rowCount() >= (hasThreshold ? 2 * wanted : wanted)) {
            trim();
        }
        account();
    }

    /** Chooses by the keys alone, so that input that keeps getting better does not have all its columns fetched. */
    private Batch best(Batch batch) {
        int[] order = sorter.sort(batch);
        Arrays.sort(order, 0, wanted);
        return bestOfBatch.show(batch, order, wanted);
    }

    private void add(Batch batch) {
        int count = batch.rowCount();
        morsels.reset(count);
        Arrays.fill(morsels.values(), 0, count, morsel);
        rows.append(new SideBySide(batch, width, Batch.of(count, morsels)));
    }

    private void trim() {
        RowBuffer untrimmed = rows;
        spare.clear();
        spare.append(untrimmed.asBatch(), sorter.sort(untrimmed.asBatch()), wanted);
        rows = spare;
        spare = untrimmed;
        hasThreshold = true;
        if (rows.column(keys.get(0).column()) instanceof LongVector first && !first.isNull(wanted - 1)) {
            scanFilter.tighten(first.values()[wanted - 1]);
        }
    }

    private void account() {
        memory.resize(rows.retainedBytes() + spare.retainedBytes());
    }
}
