package org.stoadb.engine.batch;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.stoadb.type.DataType;
import org.stoadb.vector.Vector;

/** Some rows of another batch. Columns that the source has not loaded are fetched for those rows alone. */
public final class SelectedBatch extends LazyBatch {
    private final Selection scratch = new Selection();
    private final Selection flagged = new Selection();
    private @Nullable Batch source;
    private int[] selected = {};

    public SelectedBatch(List<DataType> types) {
        super(types);
    }

    /** Shows the listed rows, which ascend and may repeat. The array is not copied. */
    public Batch show(Batch batch, int[] rows, int count) {
        source = batch;
        selected = rows;
        begin(count);
        return this;
    }

    /** As {@link #show} for rows that do not repeat: if they are all the rows, returns the source itself. */
    public Batch narrow(Batch batch, int[] rows, int count) {
        return count == batch.rowCount() ? batch : show(batch, rows, count);
    }

    /** The rows whose flag, counted from {@code firstFlag}, has the wanted value; or null if there are none. */
    public @Nullable Batch where(Batch batch, boolean[] flags, int firstFlag, boolean wanted) {
        int[] rows = flagged.withRoomFor(batch.rowCount());
        int count = 0;
        for (int row = 0, end = batch.rowCount(); row < end; row++) {
            rows[count] = row;
            count += flags[firstFlag + row] == wanted ? 1 : 0;
        }
        return count == 0 ? null : narrow(batch, rows, count);
    }

    @Override
    protected void load(int column, Vector target) {
        requireNonNull(source).gather(column, selected, rowCount(), target);
    }

    @Override
    protected void load(int column, int[] rows, int count, Vector target) {
        requireNonNull(source).gather(column, scratch.compose(selected, rows, count), count, target);
    }
}
