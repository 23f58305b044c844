package org.stoadb.engine.window;

import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Expression;

/** The rows of its partition that a window function sees from each row. */
public record Frame(Unit unit, Bound start, Bound end, Exclusion exclusion) {
    /** The frame of a window that names none: the rows up to the current one's last peer. */
    public static final Frame DEFAULT =
            new Frame(Unit.RANGE, Bound.UNBOUNDED_PRECEDING, Bound.CURRENT_ROW, Exclusion.NO_OTHERS);

    public static final Frame WHOLE_PARTITION =
            new Frame(Unit.ROWS, Bound.UNBOUNDED_PRECEDING, Bound.UNBOUNDED_FOLLOWING, Exclusion.NO_OTHERS);

    public enum Unit {
        ROWS,
        RANGE,
        GROUPS
    }

    public enum Exclusion {
        NO_OTHERS,
        CURRENT_ROW,
        GROUP,
        TIES
    }

    public enum Kind {
        UNBOUNDED_PRECEDING,
        PRECEDING,
        CURRENT_ROW,
        FOLLOWING,
        UNBOUNDED_FOLLOWING
    }

    /** @param offset for PRECEDING and FOLLOWING: a count, or in a RANGE a distance from the sort key */
    public record Bound(Kind kind, @Nullable Expression offset) {
        public static final Bound UNBOUNDED_PRECEDING = new Bound(Kind.UNBOUNDED_PRECEDING, null);
        public static final Bound CURRENT_ROW = new Bound(Kind.CURRENT_ROW, null);
        public static final Bound UNBOUNDED_FOLLOWING = new Bound(Kind.UNBOUNDED_FOLLOWING, null);

        @Override
        public String toString() {
            return (offset == null ? "" : offset + " ") + kind.name().replace('_', ' ');
        }
    }

    /** Whether every frame is some first rows of its partition. */
    boolean isPrefix() {
        return start.kind() == Kind.UNBOUNDED_PRECEDING && exclusion == Exclusion.NO_OTHERS;
    }

    /** Whether every frame is its whole partition, in a window with or without ORDER BY. */
    boolean isWholePartition(boolean ordered) {
        return isPrefix()
                && (end.kind() == Kind.UNBOUNDED_FOLLOWING
                        || (!ordered && unit != Unit.ROWS && end.kind() == Kind.CURRENT_ROW));
    }

    @Override
    public String toString() {
        String excluded = " EXCLUDE " + exclusion.name().replace('_', ' ');
        return unit + " BETWEEN " + start + " AND " + end + (exclusion == Exclusion.NO_OTHERS ? "" : excluded);
    }
}
