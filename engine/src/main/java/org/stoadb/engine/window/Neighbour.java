package org.stoadb.engine.window;

import java.util.List;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Expressions;
import org.stoadb.engine.sort.Segments;
import org.stoadb.vector.Vector;

/** lag and lead, which take no notice of the frame. */
final class Neighbour implements WindowColumn {
    private final Segments partitions;
    private final int rowCount;
    private final int direction;
    private final Counts offsets;
    private final KeptRows kept;
    private final boolean hasDefaults;
    /** The value of each row, and then the default of each row if there is one. */
    private final Vector values;

    Neighbour(WindowCall call, Block block, int direction) {
        List<Expression> arguments = call.arguments();
        Vector own = block.evaluate(Expressions.cast(arguments.get(0), call.type()));
        this.partitions = block.partitions();
        this.rowCount = block.rowCount();
        this.direction = direction;
        this.offsets = arguments.size() > 1 ? block.counts(arguments.get(1)) : Counts.ONE;
        this.kept = new KeptRows(block, call.ignoreNulls() ? own.nulls() : null);
        this.hasDefaults = arguments.size() > 2;
        this.values = hasDefaults ? Vector.of(own.form()) : own;
        if (hasDefaults) {
            values.reset(2 * rowCount);
            values.append(0, own, 0, rowCount);
            values.append(rowCount, block.evaluate(Expressions.cast(arguments.get(2), call.type())), 0, rowCount);
            block.reserve(values.retainedBytes());
        }
    }

    @Override
    public void compute(int firstRow, int count, Vector target) {
        int[] sources = new int[count];
        for (int i = 0, row = firstRow; i < count; i++, row++) {
            sources[i] = offsets.isNull(row) ? KeptRows.NO_ROW : source(row, direction * offsets.get(row));
        }
        KeptRows.fetch(values, sources, target);
    }

    private int source(int row, long offset) {
        if (offset == 0) {
            return row;
        }
        long position = offset < 0 ? kept.before(row) + offset : kept.before(row + 1) + offset - 1;
        if (position >= kept.before(partitions.startAround(row)) && position < kept.before(partitions.endAround(row))) {
            return kept.rowAt((int) position);
        }
        return hasDefaults ? rowCount + row : KeptRows.NO_ROW;
    }
}
