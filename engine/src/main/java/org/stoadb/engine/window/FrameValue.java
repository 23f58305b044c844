package org.stoadb.engine.window;

import org.stoadb.engine.expression.Expressions;
import org.stoadb.vector.Vector;

/** first_value, last_value and nth_value. */
final class FrameValue implements WindowColumn {
    private final Vector values;
    private final Counts places;
    private final boolean last;
    private final KeptRows kept;
    private final FrameFinder finder;

    FrameValue(WindowCall call, Block block, boolean last) {
        this.values = block.evaluate(Expressions.cast(call.arguments().get(0), call.type()));
        this.places =
                call.arguments().size() > 1 ? block.counts(call.arguments().get(1)) : Counts.ONE;
        this.last = last;
        this.kept = new KeptRows(block, call.ignoreNulls() ? values.nulls() : null);
        this.finder = new FrameFinder(call.frame(), block, kept);
    }

    @Override
    public void compute(int firstRow, int count, Vector target) {
        Frames frames = finder.find(firstRow, count);
        int[] sources = new int[count];
        for (int i = 0, row = firstRow; i < count; i++, row++) {
            int size = frames.size(i);
            long place = last ? size : places.get(row);
            boolean exists = !places.isNull(row) && place >= 1 && place <= size;
            sources[i] = exists ? kept.rowAt(frames.position(i, (int) place - 1)) : KeptRows.NO_ROW;
        }
        KeptRows.fetch(values, sources, target);
    }
}
