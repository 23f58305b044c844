package org.stoadb.engine.scan;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.batch.Batch;
import org.stoadb.engine.batch.Selection;
import org.stoadb.engine.expression.Selector;
import org.stoadb.jit.Outline;
import org.stoadb.storage.encoding.ChunkReader;
import org.stoadb.type.DataType;
import org.stoadb.vector.BytesVector;
import org.stoadb.vector.LongVector;
import org.stoadb.vector.ValueSet;
import org.stoadb.vector.Vector;

/** One thread's use of a {@link ColumnCheck}, with the count of rows in and out by which checks are put in order. */
final class CheckStep {
    // Rough nanoseconds for each row.
    private static final double SORTED_COST = 0.15;
    private static final double RANGE_COST = 0.3;
    private static final double BITMAP_COST = 0.7;
    private static final double SURVIVOR_COST = 2.5;

    private static final int ROWS_BEFORE_GIVING_UP = 16_384;
    private static final double USELESS_PASS_RATE = 0.75;

    private final ColumnCheck check;
    private final Vector values;
    private final Selection passed = new Selection();
    private @Nullable Selector selector;
    private @Nullable ChunkReader reader;
    private @Nullable ValueSet set;
    private double cost;
    private long rowsIn;
    private long rowsOut;

    CheckStep(ColumnCheck check, DataType type) {
        this.check = check;
        this.values = Vector.of(type.form());
    }

    boolean rejectsAll(ChunkBatch chunks) {
        return check.rejectsAll(chunks.statistics(check.column()));
    }

    /** Moves to the batch's row group, and returns whether the check is worth applying there. */
    boolean bind(ChunkBatch chunks) {
        boolean useless = check.isOptional() && rowsIn >= ROWS_BEFORE_GIVING_UP && rowsOut > USELESS_PASS_RATE * rowsIn;
        if (useless || check.acceptsAll(chunks.statistics(check.column()))) {
            return false;
        }
        reader = chunks.reader(check.column());
        set = check.setFor(reader);
        if (set == null) {
            cost = check instanceof ColumnCheck.Decoding decoding ? decoding.decodingCost() : BITMAP_COST;
        } else if (chunks.statistics(check.column()).ascending()) {
            cost = SORTED_COST;
        } else {
            cost = set.bits() == null ? RANGE_COST : BITMAP_COST;
        }
        return true;
    }

    /** What a row costs if this check comes first. */
    double rank() {
        return cost + SURVIVOR_COST * (double) rowsOut / (double) (rowsIn + 1);
    }

    /** Writes the rows of a range that pass, and returns how many there are. */
    int select(int firstRow, int count, int[] rows) {
        int kept;
        if (set != null) {
            kept = requireNonNull(reader).select(firstRow, count, set, rows, 0);
        } else if (check instanceof NotNullCheck) {
            return refine(Selection.listRange(firstRow, count, rows), count);
        } else {
            Outline.run(() -> requireNonNull(reader).read(firstRow, count, values));
            kept = testValues(count, rows);
            for (int i = 0; i < kept; i++) {
                rows[i] += firstRow;
            }
        }
        return counted(count, kept);
    }

    /** Removes from a list the rows that fail, and returns how many are left. */
    int refine(int[] rows, int count) {
        if (check instanceof NotNullCheck) {
            return counted(count, requireNonNull(reader).dropNulls(rows, count, values));
        }
        Outline.run(() -> requireNonNull(reader).gather(rows, count, values));
        int[] indexes = passed.withRoomFor(count);
        int kept = testValues(count, indexes);
        for (int i = 0; i < kept; i++) {
            rows[i] = rows[indexes[i]];
        }
        return counted(count, kept);
    }

    private int testValues(int count, int[] indexes) {
        if (set != null) {
            long[] longs = values instanceof BytesVector text ? text.codes() : ((LongVector) values).values();
            return Selection.dropNulls(values, indexes, set.select(longs, count, indexes));
        }
        if (selector == null) {
            selector = ((ColumnCheck.Decoding) check).newSelector();
        }
        return selector.select(Batch.of(count, values), indexes);
    }

    private int counted(int in, int out) {
        rowsIn += in;
        rowsOut += out;
        return out;
    }
}
