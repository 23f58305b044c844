package org.stoadb.sql.operator;

import org.stoadb.engine.window.Frame;

/** The shape of a window's frame. The offsets of its bounds are operands of the {@link WindowCall}. */
public record WindowFrame(Frame.Unit unit, Frame.Kind start, Frame.Kind end, Frame.Exclusion exclusion) {
    public static final WindowFrame DEFAULT = new WindowFrame(
            Frame.Unit.RANGE, Frame.Kind.UNBOUNDED_PRECEDING, Frame.Kind.CURRENT_ROW, Frame.Exclusion.NO_OTHERS);

    public static final WindowFrame WHOLE_PARTITION = new WindowFrame(
            Frame.Unit.ROWS, Frame.Kind.UNBOUNDED_PRECEDING, Frame.Kind.UNBOUNDED_FOLLOWING, Frame.Exclusion.NO_OTHERS);

    public boolean isWholePartition() {
        return start == Frame.Kind.UNBOUNDED_PRECEDING
                && end == Frame.Kind.UNBOUNDED_FOLLOWING
                && exclusion == Frame.Exclusion.NO_OTHERS;
    }

    /** Whether the end can lie at or after the start. */
    public boolean isValid() {
        return start != Frame.Kind.UNBOUNDED_FOLLOWING
                && end != Frame.Kind.UNBOUNDED_PRECEDING
                && start.compareTo(end) <= 0;
    }
}
